import { RawClient } from './raw_client.mjs';

/** Has the researcher do one thing, with no window, and returns the server's answer. */
export async function researcherDoes(lab, action) {
  const console = await RawClient.connect(lab.url);
  console.send({ kind: 'console_hello', protocol: 1, secret: lab.consoleUrl.match(/[0-9a-f]{32,}/)[0] });
  console.send({ kind: 'console_command', action });
  const answer = await console.receives('answered');
  console.socket.close();
  if (answer.refusal) throw new Error(answer.refusal);
  return answer;
}
