import { once } from 'node:events';
import { createServer } from 'node:http';

/** Stands in for another site, on loopback. It serves `page(request)` at every path, and returns its address. */
export async function standIn(t, page = () => '<title>Stand-in</title>') {
  const server = createServer((request, response) => response.setHeader('Content-Type', 'text/html').end(page(request)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
