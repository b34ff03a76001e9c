// Outside Electron, importing electron-store would start Electron's download. It is a thin layer over conf.
import Conf from "conf";

export default class extends Conf {
  constructor(options) {
    super({ ...options, configName: options.name });
  }
}
