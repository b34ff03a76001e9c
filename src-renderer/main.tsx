import { render } from "preact";
import { startApp } from "./app/start";
import { GameWindow } from "./ui/window";

await startApp();
render(<GameWindow />, document.body);
