#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/ui/theme.hpp"

/// The editor's widgets. Every text is drawn as it is: none is read as a format or as ImGui's `##`. A `name` tells a
/// widget from its neighbours, and is its hotspot's.
namespace enfilade::editor {

/// Tells apart the widgets that are made while it lives.
class Within {
public:
    explicit Within(std::string_view name) { ImGui::PushID(name.data(), name.data() + name.size()); }
    Within(const Within&) = delete;
    Within& operator=(const Within&) = delete;
    ~Within() { ImGui::PopID(); }
};

/// A part of a panel that scrolls by itself, while it lives.
class Pane {
public:
    explicit Pane(const char* name, Vec2 size = Vec2(0), ImGuiWindowFlags flags = 0) {
        ImGui::BeginChild(name, size, 0, flags);
    }
    Pane(const Pane&) = delete;
    Pane& operator=(const Pane&) = delete;
    ~Pane() { ImGui::EndChild(); }
};

enum class Typeface { plain, bold, mono };
[[nodiscard]] ImFont* font_of(Typeface face);
[[nodiscard]] float width_of(std::string_view text);

/// From one `row` to the next.
[[nodiscard]] float row_pitch();

/// Notes the last widget, or a point, as a hotspot.
void mark(std::string name);
void mark(std::string name, Vec2 at);
/// How far the mouse has moved in this frame.
[[nodiscard]] Vec2 mouse_motion();
/// Whether the key was pressed with just these modifiers, while nothing is being typed or asked.
[[nodiscard]] bool hotkey(ImGuiKeyChord chord);

/// What is being typed counts as done, in the next frame.
void leave_fields();

void write(std::string_view text, Color color = ink::plain, Typeface face = Typeface::plain);
/// On the same line as what came before it, and level with a button's label.
void write_beside(std::string_view text, Color color = ink::dim);
void paragraph(std::string_view text, Color color = ink::dim);
void heading(std::string_view text);
/// Cut short with an ellipsis at `width`.
void draw_text(Vec2 corner, std::string_view text, Color color, float width = 1e6F, Typeface face = Typeface::plain);
/// Shown while the pointer rests on the last widget.
void tip(std::string_view text);

struct ButtonLook {
    /// Empty: the label.
    std::string name;
    std::string tip;
    bool is_on = false;
    bool is_enabled = true;
    /// With no face until it is pointed at.
    bool is_quiet = false;
    /// 0: as wide as its label.
    float width = 0;
    Color color = ink::plain;
};
bool button(std::string_view label, const ButtonLook& look = {});
bool checkbox(const std::string& name, bool is_on);
/// A line of a list, with a dim note at its right.
bool row(const std::string& name, std::string_view label, bool is_selected, std::string_view note = {},
         Color color = ink::plain);
/// A line that opens and closes, with a summary while it is closed. Returns whether it is open. It leaves `room` at its
/// right, on the same line.
bool fold(const std::string& name, std::string_view label, bool starts_open, std::string_view summary = {},
          Color color = ink::plain, float room = 0);
/// Our own labels only.
bool menu_item(const char* label, const char* shortcut = nullptr, bool is_enabled = true, bool is_checked = false);
bool tab(const char* label, bool brings_forward = false);

/// Takes letters as they come. Returns whether they have changed.
bool search_field(const std::string& name, std::string& text, const char* hint, bool takes_keyboard = false);
/// Whether the text holds what was searched for, in any letter case.
[[nodiscard]] bool matches(std::string_view text, std::string_view search);

/// Returns the new text once the designer has done: on Enter, or on leaving the field. `suffix` is drawn dim at its
/// right.
std::optional<std::string> text_field(const std::string& name, const std::string& text, float width,
                                      Color color = ink::plain, std::string_view suffix = {});

struct Scrubbing {
    /// The least change that a drag makes.
    double step = 0.01;
    double least = -1e30;
    double most = 1e30;
    Color grip = ink::dim;
    /// A large number moves in larger steps.
    bool is_proportional = true;
};
/// A text field whose number can also be dragged, by a grip at its left. What follows the number, such as a unit,
/// stays.
std::optional<std::string> number_field(const std::string& name, const std::string& text, float width, Color color,
                                        std::string_view suffix, const Scrubbing& scrubbing);
/// A swatch that opens a colour picker. Returns the colour once the designer lets go.
std::optional<Color> swatch(const std::string& name, Color color);

struct PickOption {
    std::string value;
    std::string doc;
    /// Empty: the value.
    std::string label;
    std::optional<Color> color;
};
using PickOptions = std::function<std::vector<PickOption>()>;
[[nodiscard]] std::vector<PickOption> options_from(const std::vector<std::string>& values);

/// A list to choose from, with a search, that opens if `opens`. With `takes_any`, what is typed may be chosen too.
std::optional<std::string> pick_list(const std::string& name, bool opens, const PickOptions& options,
                                     bool takes_any = false);
/// A field that shows a choice, and opens such a list.
std::optional<std::string> picker(const std::string& name, std::string_view shown, float width, Color color,
                                  const PickOptions& options, bool takes_any = false);

/// Makes the last widget both something to drag and somewhere to drop, among others of the same `list`. Returns the
/// place of what was dropped on it.
std::optional<std::size_t> drag_to_order(const std::string& list, std::size_t place, std::string_view label);

}  // namespace enfilade::editor
