#include "shell/tablet/screen.hpp"

#include "shell/phrase.hpp"
#include "shell/ui/touches.hpp"

namespace enfilade::ui {
namespace {

/// In a layout's units, at the usual text size.
constexpr float screen_height = 560;
constexpr double news_time = 4;
/// Results come unasked, so a press that was meant for the fight must not dismiss them.
constexpr double numb_time = 1;

constexpr std::array tab_titles{"Terminal",  "Menu",    "Assignments", "Status",  "Turrets",
                                "Inventory", "Results", "Saves",       "Settings"};

std::string button_name(SDL_GamepadButton button) {
    return InputSource{InputSource::Kind::button, button}.name();
}

}  // namespace

void Screen::drop_questions() {
    std::erase_if(desk_.dialogs, [](const Dialog& dialog) {
        return !std::holds_alternative<Question>(dialog) || std::get<Question>(dialog).deed;
    });
}

void Screen::forget_content() {
    // The boot screen asks for a name only once.
    if (desk_.tablet.whereabouts() != Whereabouts::boot) {
        drop_questions();
    }
    desk_.orders = {};
    assignments_ = {};
    turrets_ = {};
    inventory_ = {};
}

void Screen::reset() {
    drop_questions();
    numb_until_ = desk_.seconds + (desk_.tablet.whereabouts() == Whereabouts::results ? numb_time : 0);
    desk_.orders = {};
    turrets_ = {};
    inventory_ = {};
    saves_ = {};
    shown_.reset();
    beneath_.reset();
}

void Screen::draw_head(Area area) {
    Widgets& widgets = desk_.widgets;
    widgets.canvas.fill(area, widgets.shade(0.1F));
    area = inset(area, {16, 0});
    const bool can_run = desk_.tablet.can_be_stowed();
    if (can_run) {
        const bool paused = desk_.tablet.holds_the_world();
        const Color color = paused ? widgets.colors.warning : widgets.colors.good;
        const Area state = cut_right(area, 92, spacing);
        if (widgets.sensor.offer("Live or paused", state, Sensor::Role::for_pointer).pressed) {
            paused ? desk_.tablet.resume() : desk_.tablet.pause();
        }
        widgets.canvas.write(state, paused ? "❚❚ PAUSED" : "● LIVE", {17, color, Font::bold, Align::right});
    }
    const std::optional<Heartbeat> heart = heartbeat_of(desk_.world(), desk_.settings.shown);
    if (heart && desk_.tablet.whereabouts() != Whereabouts::boot) {
        widgets.canvas.write(cut_right(area, 40, 4), std::to_string(whole_health(*heart)),
                             {19, heart->color, Font::bold, Align::right});
        draw_trace(desk_, inset(cut_right(area, 110, spacing), {0, 3}), 2);
    }
    const Pen pen{17, widgets.colors.accent, Font::bold};
    const std::string title = capitals(desk_.device.title.empty() ? desk_.content().game().title : desk_.device.title);
    widgets.canvas.write(cut_left(area, std::min(widgets.canvas.width(title, pen), area.size.x), 16), title, pen);
    if (desk_.campaign.profile()) {
        widgets.canvas.write(area, desk_.campaign.profile()->name, {17, widgets.dim()});
    }
}

void Screen::draw_tabs(Area area) {
    Widgets& widgets = desk_.widgets;
    const bool pad = desk_.worked_by == Device::gamepad;
    widgets.canvas.fill({{area.corner.x, area.end().y - 1}, {area.size.x, 1}}, widgets.shade(0.3F));
    widgets.canvas.write(cut_left(area, 34), pad ? button_name(SDL_GAMEPAD_BUTTON_LEFT_SHOULDER) : page_key_name(-1),
                         {15, widgets.dim(), Font::bold});
    widgets.canvas.write(cut_right(area, 34), pad ? button_name(SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER) : page_key_name(1),
                         {15, widgets.dim(), Font::bold, Align::right});
    const std::span<const TabletPage> pages = desk_.tablet.pages();
    for (std::size_t i = 0; i < pages.size(); ++i) {
        Area tab = column(area, i, pages.size(), 4);
        const char* title = tab_titles.at(static_cast<std::size_t>(pages[i]));
        const Sensor::Reply reply = widgets.sensor.offer(title, tab, Sensor::Role::for_pointer);
        const bool current = pages[i] == desk_.tablet.page();
        if (current || reply.focused) {
            widgets.canvas.fill(tab, widgets.shade(current ? 0.16F : 0.08F));
        }
        widgets.canvas.write(tab, capitals(title),
                             {19, current ? widgets.colors.text : widgets.dim(), Font::bold, Align::center});
        if (current) {
            widgets.canvas.fill(cut_bottom(tab, 3), widgets.colors.accent);
        }
        if (reply.pressed) {
            desk_.tablet.turn_to(pages[i]);
            widgets.feel = Widgets::Feel::pressed;
        }
    }
    if (widgets.sensor.take(Touch::Kind::turn_page)) {
        desk_.tablet.turn_by(static_cast<int>(widgets.sensor.touch().at.x));
        widgets.feel = Widgets::Feel::pressed;
    }
}

void Screen::draw_page(const Area& area) {
    switch (*shown_) {
        case TabletPage::terminal:
            return boot_.draw(desk_, area);
        case TabletPage::menu:
            return draw_menu_page(desk_, area);
        case TabletPage::assignments:
            return assignments_.draw(desk_, area);
        case TabletPage::status:
            return draw_status_page(desk_, area);
        case TabletPage::turrets:
            return turrets_.draw(desk_, area);
        case TabletPage::inventory:
            return inventory_.draw(desk_, area);
        case TabletPage::results:
            return draw_results_page(desk_, area);
        case TabletPage::saves:
            return saves_.draw(desk_, area);
        case TabletPage::settings:
            return settings_.draw(desk_, area);
    }
}

void Screen::draw_foot(Area area) {
    Widgets& widgets = desk_.widgets;
    widgets.canvas.fill(area, widgets.shade(0.1F));
    area = inset(area, {16, 0});
    if (desk_.campaign.is_saving() || (!desk_.news.empty() && desk_.seconds < desk_.news_at + news_time)) {
        widgets.canvas.write(area, desk_.campaign.is_saving() ? "Saving…" : desk_.news,
                             {18, widgets.color_of(desk_.news_tone), Font::bold});
    } else if (!widgets.help.empty()) {
        widgets.canvas.write(area, widgets.help, {18, widgets.colors.text});
    } else {
        const bool pad = desk_.worked_by == Device::gamepad;
        Phrase prompts;
        prompts.add_key(pad ? button_name(SDL_GAMEPAD_BUTTON_SOUTH) : "Click or Return");
        prompts.add(" Choose      ");
        if (desk_.tablet.can_be_stowed() && desk_.dialogs.empty()) {
            const Bindings& bindings = desk_.settings.bindings;
            prompts.add_key(pad ? button_name(SDL_GAMEPAD_BUTTON_EAST)
                                : bindings.name_of(Control::tablet, Device::keyboard));
            prompts.add(" Stow      ");
            prompts.add_key(bindings.name_of(Control::pause, desk_.worked_by));
            prompts.add(desk_.tablet.holds_the_world() ? " Resume" : " Pause");
        }
        Pen pen{17, widgets.dim(), Font::bold};
        pen.size *= std::min(1.0F, area.size.x / prompts.width(widgets.canvas, pen));
        prompts.draw(widgets.canvas, {area.corner.x, area.middle().y}, pen);
    }
}

void Screen::follow_focus() {
    Sensor& sensor = desk_.widgets.sensor;
    if (std::exchange(shown_, desk_.tablet.page()) != desk_.tablet.page()) {
        sensor.focus("");
    }
    if (!desk_.dialogs.empty() && !beneath_) {
        beneath_ = sensor.focused();
        sensor.focus("");
    }
}

void Screen::sound(bool moved) const {
    const DeviceSounds& sounds = desk_.device.sounds;
    if (desk_.widgets.feel != Widgets::Feel::none) {
        desk_.play(desk_.widgets.feel == Widgets::Feel::pressed ? sounds.press : sounds.refuse, Channel::touch);
    } else if (moved) {
        desk_.play(sounds.focus, Channel::touch);
    }
}

void Screen::pass(const Touch& touch, const Area& whole) {
    Widgets& widgets = desk_.widgets;
    follow_focus();
    widgets.canvas.drawing.shapes.clear();
    widgets.feel = Widgets::Feel::none;
    widgets.help.clear();
    widgets.sensor.begin(touch);
    widgets.sensor.inert = beneath_.has_value() || desk_.seconds < numb_until_;

    widgets.canvas.fill(whole, widgets.colors.ground);
    Area area = whole;
    draw_head(cut_top(area, 30, 6));
    const Area foot = cut_bottom(area, 30, 12);
    const Area middle = area;
    area = inset(area, {16, 0});
    if (desk_.tablet.pages().size() > 1) {
        draw_tabs(cut_top(area, 38, 12));
    }
    draw_page(area);
    if (beneath_) {
        widgets.sensor.inert = false;
        widgets.help.clear();
        if (desk_.dialogs.empty() || draw_dialog(desk_, desk_.dialogs.front(), inset(middle, {0, -6}))) {
            desk_.dialogs.erase(desk_.dialogs.begin(), desk_.dialogs.begin() + (desk_.dialogs.empty() ? 0 : 1));
            widgets.sensor.focus(*std::exchange(beneath_, std::nullopt));
        }
    } else if (widgets.sensor.take(Touch::Kind::back)) {
        desk_.tablet.stow();
    }
    draw_foot(foot);
    sound(widgets.sensor.end());
    while (!desk_.deeds.empty()) {
        for (const auto& deed : std::exchange(desk_.deeds, {})) {
            deed();
        }
    }
}

bool Screen::run(std::span<const Touch> touches, glm::ivec2 pixels, float seconds) {
    Widgets& widgets = desk_.widgets;
    widgets.colors = desk_.device.colors;
    widgets.canvas.scale = static_cast<float>(pixels.y) * desk_.settings.shown.text_size / screen_height;
    const Area whole{{0, 0}, Vec2(pixels) / widgets.canvas.scale};
    const int generation = desk_.campaign.generation();
    const auto is_here = [&] {
        return desk_.campaign.generation() == generation && desk_.campaign.whereabouts() == desk_.tablet.whereabouts();
    };
    if (!desk_.tablet.is_up()) {
        drop_questions();
    }
    desk_.seconds += seconds;
    desk_.elapsed = seconds;
    pass({}, whole);
    desk_.elapsed = 0;
    bool pressed = false;
    for (Touch touch : touches) {
        using enum Touch::Kind;
        touch.at *= touch.has_a_place() ? whole.size : Vec2(1);
        // The passes after a touch let a new page, and then its focus, settle before the next.
        for (const Touch& next : {touch, Touch{}, Touch{}, Touch{}}) {
            if (is_here() && (desk_.tablet.is_up() || next.kind == none)) {
                pass(next, whole);
                pressed = pressed || widgets.feel == Widgets::Feel::pressed;
            }
        }
    }
    return pressed;
}

}  // namespace enfilade::ui
