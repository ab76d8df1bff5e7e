// All that the labs need beyond their first screens. It is part of brink.js, and the site loads it as extras.js.
import loadScheduler from "virtual:scheduler-factory";
import { LATER_VIEWS as cards } from "../cards/later-views.ts";
import { LATER_VIEWS as island } from "../island/later-views.ts";
import { compileCore } from "../solver/binary.ts";
import type { CoreSource } from "../solver/source.ts";
import { provideExtras } from "../ui/extras.ts";
import { renderCode } from "../ui/parts/code-panel.ts";
import { openExport } from "../ui/parts/export-dialog.ts";

provideExtras({ views: { island, cards }, renderCode, openExport });

export const wholeCore: CoreSource = { compile: compileCore, loadScheduler };
