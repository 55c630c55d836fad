#pragma once

#include "editor/model/workbench.hpp"

namespace enfilade::editor {

/// The oldest of the workbench's dialogs, over everything else.
void draw_dialog(Workbench& bench);

}  // namespace enfilade::editor
