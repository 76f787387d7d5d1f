// A game's hour is, until its creator says otherwise, in their own time zone.

import { find } from "../site/dom.js";

const zones = find("[name=time_zone]", HTMLSelectElement);
const { chosenZone } = find("[data-chosen-zone]", HTMLElement).dataset;
const zone = chosenZone || Intl.DateTimeFormat().resolvedOptions().timeZone;
if (![...zones.options].some(({ value }) => value === zone)) zones.add(new Option(zone));
zones.value = zone;
