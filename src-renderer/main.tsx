import { render } from "preact";
import { startApp } from "./app/start";
import { GameWindow } from "./ui/window";

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

// Without a GPU, Chromium turns to software during the first frame, and would lose a WebGL context made before it.
await Promise.all([startApp(), nextFrame().then(nextFrame)]);
render(<GameWindow />, document.body);
