/** All that stands still, kept as pictures and painted again only when it changes. */

import { paintBackdrop } from "./backdrop.js";
import { paintBasalt } from "./basalt.js";
import { paintPools } from "./blight.js";
import { paintLight } from "./fixtures.js";
import { paintLoam, paintSlabs } from "./ground.js";
import { moodOf } from "./moods.js";
import { fitCavern, sheet, stamp } from "./paint.js";

/** @import { Observation, Pen } from "../types.js" */

export class Scenery {
  #backdrop = sheet(1, 1);
  #basalt = sheet(1, 1);
  #whole = sheet(1, 1);
  #cavernKey = "";
  #groundKey = "";

  /**
   * Unless it is to `regrow`, what grows on the basalt stays put when other ground changes.
   * @type {(seen: Observation, scale: number, regrow: boolean) => Pen}
   */
  picture({ rows, wearRows, stage }, scale, regrow) {
    const groundKey = `${scale} ${stage} ${rows} ${wearRows}`;
    if (groundKey === this.#groundKey) return this.#whole;
    this.#groundKey = groundKey;
    const cavernKey = `${scale} ${stage} ${regrow ? rows : rows.join("").replace(/[^#]/g, ".")}`;
    if (cavernKey !== this.#cavernKey) {
      this.#cavernKey = cavernKey;
      paintBackdrop(fitCavern(this.#backdrop, scale), moodOf(stage), stage);
      paintBasalt(fitCavern(this.#basalt, scale), rows, moodOf(stage));
      fitCavern(this.#whole, scale);
    }
    stamp(this.#whole, this.#backdrop);
    paintPools(this.#whole, rows);
    paintLoam(this.#whole, rows);
    stamp(this.#whole, this.#basalt);
    paintSlabs(this.#whole, rows, wearRows);
    paintLight(this.#whole, rows);
    return this.#whole;
  }
}
