#include "shell/tablet/prop.hpp"

#include <SDL3/SDL.h>

#include "enfilade/features/player/player.hpp"
#include "shell/view/rig.hpp"

namespace enfilade {
namespace {

const FieldDevice& device_in(const Content& content) {
    static const FieldDevice plain;
    return content.game().tablet ? content[content.game().tablet].get<FieldDevice>() : plain;
}

bool is_escape(const SDL_Event& event) {
    return event.type == SDL_EVENT_KEY_DOWN && event.key.scancode == SDL_SCANCODE_ESCAPE && !event.key.repeat;
}

/// The menus give up a key that they can do without, if the player has bound it to the tablet or the pause.
bool takes_a_spare_key(const Bindings& bindings, const SDL_Event& event) {
    return event.type == SDL_EVENT_KEY_DOWN && ui::is_spare_key(event.key.scancode) &&
           std::ranges::any_of(bindings.controls_of({InputSource::Kind::key, event.key.scancode}),
                               [](Control control) { return control == Control::tablet || control == Control::pause; });
}

/// Releases are never spent, so that nothing is left held.
bool works_the_menus(const SDL_Event& event, bool typing) {
    switch (event.type) {
        case SDL_EVENT_MOUSE_MOTION:
        case SDL_EVENT_MOUSE_WHEEL:
            return true;
        case SDL_EVENT_MOUSE_BUTTON_DOWN:
            return event.button.button == SDL_BUTTON_LEFT;
        case SDL_EVENT_KEY_DOWN:
            return typing || ui::is_menu_key(event.key.scancode);
        case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
            return ui::is_menu_button(event.gbutton.button);
        default:
            return false;
    }
}

}  // namespace

TabletProp::TabletProp(Campaign& campaign, Theatre& theatre)
    : tablet(campaign.whereabouts()),
      desk{campaign,
           tablet,
           theatre.settings,
           device_in(campaign.session().world().content()),
           [this](AssignmentId assignment) { return thumbnails_.of(assignment); },
           [this](ModelId model) { return thumbnails_.of(model); },
           [&theatre](SoundId sound, Channel channel) { theatre.mixer.play(sound, channel); }},
      theatre_(theatre),
      thumbnails_(campaign.session().playthrough().game(), theatre) {
    desk.widgets.canvas.measure = theatre.subtitles.measure;
}

TabletHold TabletProp::hold() const {
    return {desk.device.screen_width, tablet.raised(), first_person_field_of_view(theatre_.pixels()),
            theatre_.pixels()};
}

Vec2 TabletProp::in_window(Vec2 place) const {
    return (Vec2(hold().corner) + place * desk.widgets.canvas.scale) /
           SDL_GetWindowPixelDensity(theatre_.window.handle());
}

bool TabletProp::handle(const SDL_Event& event) {
    if (event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN) {
        desk.worked_by = Device::gamepad;
    } else if (event.type == SDL_EVENT_KEY_DOWN || event.type == SDL_EVENT_MOUSE_BUTTON_DOWN) {
        desk.worked_by = Device::keyboard;
    }
    if (!tablet.is_up()) {
        return false;
    }
    const bool in_a_menu = !desk.dialogs.empty() || tablet.whereabouts() == Whereabouts::boot;
    if (is_escape(event) && in_a_menu) {
        waiting_.push_back({ui::Touch::Kind::back});
        return true;
    }
    if (const auto* listening = dialog<ui::Listening>()) {
        if (const auto words = desk.settings.bindings.rebind(listening->control, listening->device, event)) {
            desk.tell(*words, Tone::plain);
            desk.dialogs.pop_front();
            touches_ = {};
            return true;
        }
        return event.type == SDL_EVENT_KEY_DOWN || event.type == SDL_EVENT_GAMEPAD_BUTTON_DOWN;
    }
    const bool typing = dialog<ui::Naming>() != nullptr;
    if (!typing && takes_a_spare_key(desk.settings.bindings, event)) {
        return false;
    }
    touches_.handle(event, typing);
    return works_the_menus(event, typing);
}

void TabletProp::follow_raising() {
    SDL_Window* window = theatre_.window.handle();
    if (was_up_ != tablet.is_up()) {
        if (was_up_) {
            desk.play(tablet.is_up() ? desk.device.sounds.raise : desk.device.sounds.stow, Channel::system);
        }
        was_up_ = tablet.is_up();
        touches_ = {};
        SDL_SetWindowRelativeMouseMode(window, !tablet.is_up());
    }
    if (const bool typing = tablet.is_up() && dialog<ui::Naming>() != nullptr; typing != SDL_TextInputActive(window)) {
        typing ? SDL_StartTextInput(window) : SDL_StopTextInput(window);
    }
}

void TabletProp::advance(float seconds) {
    Input& input = theatre_.input;
    if (input.take_press(Control::pause)) {
        if (!tablet.is_up()) {
            // That page has the ways to go on and to leave.
            tablet.turn_to(tablet.pages().front());
        }
        tablet.holds_the_world() ? tablet.stow() : tablet.pause();
    }
    KeyFrame key{.down = input.is_down(Control::tablet), .seconds = seconds};
    while (input.take_press(Control::tablet)) {
        ++key.presses;
    }
    tablet.advance(desk.settings.tablet, key, desk.device.glide_time);

    const TabletHold place = hold();
    for (ui::Touch& touch : touches_.take(seconds)) {
        if (touch.has_a_place()) {
            touch.at = (touch.at * SDL_GetWindowPixelDensity(theatre_.window.handle()) - Vec2(place.corner)) /
                       Vec2(place.pixels);
        }
        waiting_.push_back(std::move(touch));
    }
    touched_ = false;
    if (tablet.raised() > 0 || was_up_.value_or(false)) {
        touched_ = screen_.run(waiting_, place.pixels, seconds);
    }
    waiting_.clear();
    follow_raising();
}

void TabletProp::arrive() {
    tablet.arrive(desk.campaign.whereabouts());
    tablet.offer_turrets(!ui::gun_sites_in(desk.world()).empty());
    screen_.reset();
    if (tablet.whereabouts() == Whereabouts::results) {
        desk.play(desk.device.sounds.results, Channel::system);
        if (desk.campaign.debrief().sortie.ending != Ending::won) {
            theatre_.subtitles.reset();
        }
    }
    follow_raising();
}

void TabletProp::follow_content() {
    desk.device = device_in(desk.content());
    thumbnails_.take_up(desk.campaign.session().playthrough().game());
    tablet.offer_turrets(!ui::gun_sites_in(desk.world()).empty());
    screen_.forget_content();
}

void TabletProp::observe(const World& world) {
    const std::vector<ui::GunSite> all = ui::gun_sites_in(world);
    tablet.offer_turrets(!all.empty());
    for (const Used& used : world.events<Used>()) {
        for (const ui::GunSite& site : all) {
            if (used.entity == site.place || used.entity == site.turret) {
                desk.used = site.place;
                tablet.raise(TabletPage::turrets);
            }
        }
    }
}

void TabletProp::tell(const std::string& text, bool bad) {
    desk.play(bad ? desk.device.sounds.refuse : desk.device.sounds.notify, Channel::notification);
    if (!tablet.is_up()) {
        bad ? theatre_.subtitles.show(text, 10) : theatre_.subtitles.note(text);
    } else if (bad) {
        desk.dialogs.emplace_back(ui::Question{"Take note", text});
    } else {
        desk.tell(text, Tone::plain);
    }
}

std::optional<HeldDevice> TabletProp::held() const {
    if (tablet.raised() == 0) {
        return std::nullopt;
    }
    return HeldDevice{model_of(desk.content(), desk.device.model), hold().body, desk.device.left, desk.device.right,
                      tablet.raised()};
}

std::optional<Display> TabletProp::display() const {
    if (tablet.raised() == 0) {
        return std::nullopt;
    }
    const TabletHold place = hold();
    return Display{desk.widgets.canvas.drawing, place.pixels, place.screen,
                   glm::smoothstep(0.0F, 0.8F, tablet.raised())};
}

}  // namespace enfilade
