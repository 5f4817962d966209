// What passes from the client (model/tool_bridge.hpp) through the frame to the tool's script.

export interface Member {
  seat: number;
  name: string;
  role: string;
  connected: boolean;
  done: boolean;
}

export interface People {
  seat: number;
  team: Member[];
  readOnly: boolean;
  stage: 'practice' | 'trial' | 'judging';
  language: string;
}

export interface Entry {
  value: unknown;
  author: number;
}

export interface News {
  /** For the frame alone. */
  address?: string;
  /** From the frame, which reads them in the address. */
  trial?: { condition: string; task: string };
  changes?: Record<string, Entry | null>;
  people?: People;
  answers?: string[];
}

/** The script posts this to its parent, with the port on which all else passes. */
export const hello = 'tandem:hello';
