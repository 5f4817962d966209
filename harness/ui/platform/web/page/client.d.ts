// client.js is what Emscripten makes of app.cpp.

export declare class App {
  constructor(host: object);
  static longestSilenceMs(): number;
  connected(): void;
  received(frame: string): void;
  disconnected(): number | null;
  attend(focused: boolean, hidden: boolean): void;

  hasPages(): boolean;
  /** A `Page`, as JSON. */
  page(): string;
  act(json: string): void;
  /** It is safe in any page. */
  html(markdown: string): string;

  openWork(): void;
  /** JSON, or empty if nothing is new. */
  workNews(): string;
  hearWork(json: string): void;

  type(text: string): void;
  paste(text: string): void;
  addFallbackFont(file: string, bytes: ArrayBuffer): void;
  resize(width: number, height: number): void;
  setInlayHeight(part: string, height: number): void;
  frame(): void;
}

export interface Client {
  App: typeof App;
  GLFW: { onKeydown(event: KeyboardEvent): void };
}

export default function createClient(options: { canvas: HTMLCanvasElement }): Promise<Client>;
