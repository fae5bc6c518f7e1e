/** Draws the table as it was left. It imports little, so it runs long before Python is up. */

import { storedScene } from "./runtime/storage.js";
import { drawScene } from "./table/view.js";

const scene = storedScene();
if (scene && !location.hash) drawScene(scene);
