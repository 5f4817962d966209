// The editors that are part of the browser's page, by the id of their craft.

import type { Mount } from './common/page_editor';
import { text } from './text/page/text';
import { tool } from './tool/page/frame';

export const editors: Record<string, Mount> = { text, tool };
