// A cavern's numbers: its stream, its clocks and its charges.

import { ABILITIES } from "../../glowmarch/abilities.js";
import { portrait } from "../../glowmarch/art/portraits.js";
import { ENGINE } from "../../glowmarch/constants.js";
import { group, stepper } from "../controls.js";

/**
 * @param {import("../editor.js").Editor} editor
 * @param {{ cohort: number, ticks: number, charges: number }} most
 */
export function createSettings(editor, most) {
  const per = ENGINE.ticksPerSecond;

  /** @type {(field: Parameters<typeof stepper>[0], fields: (value: number, level: any) => object) => ReturnType<typeof stepper>} */
  const setting = (field, fields) =>
    stepper(field, (value) =>
      editor.edit(({ level }) => ({ level: { ...level, ...fields(value, level) } }), field),
    );

  const cohort = setting({ name: "Cohort", note: "Chalkbacks" }, (cohort, { need }) => ({
    cohort,
    need: Math.min(need, cohort),
  }));
  const need = setting({ name: "Quota", note: "must get home" }, (need) => ({ need }));
  const cadence = setting(
    { name: "Cadence", note: "seconds apart", per, step: per / 10 },
    (cadence) => ({ cadence }),
  );
  const clock = setting({ name: "Clock", note: "seconds", per, step: 5 * per }, (clockTicks) => ({
    clockTicks,
  }));
  const steady = setting({ name: "Steady", note: "seconds", per, step: per }, (steadyTicks) => ({
    steadyTicks,
  }));
  const charges = ABILITIES.map(({ ability, name }) => ({
    ability,
    ...setting({ name, picture: portrait(ability) }, (count, level) => ({
      charges: { ...level.charges, [ability]: count },
    })),
  }));

  return {
    elements: [
      group("Charges", ...charges.map(({ element }) => element)),
      group("The stream", ...[cohort, need, cadence, clock, steady].map(({ element }) => element)),
    ],
    /** @param {any} level */
    show(level) {
      cohort.show(level.cohort, 1, most.cohort);
      need.show(level.need, 1, level.cohort);
      cadence.show(level.cadence, 1, most.ticks);
      clock.show(level.clockTicks, 1, most.ticks);
      steady.show(level.steadyTicks, 0, most.ticks);
      for (const { ability, show } of charges) show(level.charges[ability], 0, most.charges);
    },
  };
}
