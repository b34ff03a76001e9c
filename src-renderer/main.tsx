import { render } from "preact";
import { startApp } from "./app/start";
import { FEATURES } from "./features";
import { Stage } from "./ui/stage/stage";
import { watchPage } from "./ui/watch-page";
import { GameWindow } from "./ui/window";
import { windowPlatform } from "./window-platform";

const app = await startApp(windowPlatform(), FEATURES);
watchPage(app);
render(<GameWindow app={app} stage={new Stage(app)} />, document.body);
