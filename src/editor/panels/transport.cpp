#include "editor/panels/transport.hpp"

#include <format>

#include "editor/ui/gui.hpp"
#include "enfilade/features/player/player.hpp"

namespace enfilade::editor {
namespace {

std::string clock_text(Tick tick) {
    return std::format("{}:{:05.2f}", tick / (Tick{60} * ticks_per_second),
                       to_seconds(tick % (Tick{60} * ticks_per_second)));
}

}  // namespace

void Transport::play_or_stop() {
    if (shop_.rehearsal) {
        stop();
    } else {
        leave_fields();
        until_start_ = 2;
    }
}

void Transport::start() {
    const Result<LevelId> level = bench_.game() ? bench_.content()->find<LevelId>(bench_.level) : Error{};
    if (!level) {
        bench_.tell(bench_.problems().empty() ? "There is no level to play." : "Mend the problems first.", true);
        return;
    }
    if (!bench_.problems().empty()) {
        bench_.tell("The content has problems, so this is the last that had none.", true);
    }
    settings_ = SettingsFile(user_folders(bench_.content()->game())).settings;
    eye_before_ = shop_.level_eye;
    offered_ = bench_.game();
    level_ = bench_.level;
    shop_.brush.reset();
    shop_.rehearsal.emplace(bench_.game(), *level, bench_.seed, settings_, measure);
    Gui::let_go();
}

void Transport::stop() {
    shop_.rehearsal.reset();
    shop_.level_eye = eye_before_;
    ++shop_.changes;
}

void Transport::advance(float seconds) {
    if (until_start_) {
        shop_.is_lively = true;
        if (--*until_start_ < 0 && !bench_.is_loading()) {
            until_start_.reset();
            start();
        }
        return;
    }
    if (shop_.rehearsal && bench_.level != level_) {
        stop();
    }
    if (!shop_.rehearsal) {
        return;
    }
    Rehearsal& rehearsal = *shop_.rehearsal;
    if (std::exchange(offered_, bench_.game()) != bench_.game()) {
        const Result<> adopted = rehearsal.adopt(offered_);
        bench_.tell(adopted ? "Play goes on with the change, and the timeline begins here."
                            : "Play goes on without the change: " + adopted.error().message,
                    !adopted);
    }
    if (!bench_.dialogs.empty()) {
        rehearsal.take_control(false);
        rehearsal.is_paused = true;
    }
    rehearsal.advance(seconds);
}

void Transport::handle(const SDL_Event& event) {
    Rehearsal& rehearsal = *shop_.rehearsal;
    const SDL_Keycode key = event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat ? event.key.key : SDLK_UNKNOWN;
    const bool is_interrupted = event.type == SDL_EVENT_WINDOW_FOCUS_LOST ||
                                (event.type == SDL_EVENT_GAMEPAD_REMOVED && rehearsal.device() == Device::gamepad);
    if (key == SDLK_F5) {
        stop();
    } else if (key == SDLK_F7) {
        step();
    } else if (key == SDLK_ESCAPE || key == SDLK_F6 || key == SDLK_F8 || is_interrupted) {
        rehearsal.take_control(false);
        rehearsal.is_paused = key != SDLK_F8;
        ++shop_.changes;
    } else {
        rehearsal.handle(event);
    }
}

void Transport::seek(Tick tick) {
    if (const Result<> sought = shop_.rehearsal->seek(tick); !sought) {
        bench_.tell("Cannot go back there: " + sought.error().message, true);
    }
}

void Transport::step() {
    shop_.rehearsal->step_once();
    ++shop_.changes;
}

void Transport::take_control() {
    shop_.rehearsal->take_control(true);
    Gui::let_go();
}

void Transport::draw_button() {
    const bool plays = shop_.rehearsal.has_value();
    const bool by_key = ImGui::IsKeyPressed(ImGuiKey_F5, false) && bench_.dialogs.empty();
    if (button(
            plays ? "■  Stop" : "▶  Play",
            {.name = "play", .tip = "F5", .is_on = plays, .width = em(6), .color = plays ? ink::plain : ink::good}) ||
        by_key) {
        play_or_stop();
    }
}

void Transport::draw_track(float width) {
    const Timeline& timeline = shop_.rehearsal->timeline();
    const Vec2 corner = ImGui::GetCursorScreenPos();
    const Vec2 size(std::max(width, em(2)), ImGui::GetFrameHeight());
    ImGui::InvisibleButton("track", size);
    mark("timeline");
    tip("Drag to go back in time");
    const auto span = static_cast<float>(std::max<Tick>(timeline.last() - timeline.first(), 1));
    const float edge = em(0.45F);
    if (ImGui::IsItemActive()) {
        const float share =
            std::clamp((ImGui::GetIO().MousePos.x - corner.x - edge) / (size.x - (2 * edge)), 0.0F, 1.0F);
        if (const Tick tick = timeline.first() + std::lround(share * span);
            tick != timeline.now() || !shop_.rehearsal->is_paused) {
            seek(tick);
        }
    }
    const float x = edge + ((size.x - (2 * edge)) * static_cast<float>(timeline.now() - timeline.first()) / span);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner + Vec2(0, 0.36F * size.y), corner + Vec2(size.x, 0.64F * size.y), packed(ink::raised), 3);
    list.AddRectFilled(corner + Vec2(0, 0.36F * size.y), corner + Vec2(x, 0.64F * size.y), packed(ink::accent, 0.6F),
                       3);
    list.AddCircleFilled(corner + Vec2(x, size.y / 2), edge, packed(ink::accent));
}

void Transport::draw_timeline() {
    Rehearsal& rehearsal = *shop_.rehearsal;
    if (button("◂|", {.name = "step back", .tip = "One tick back (Shift+F7)"}) ||
        hotkey(ImGuiMod_Shift | ImGuiKey_F7)) {
        seek(rehearsal.timeline().now() - 1);
    }
    ImGui::SameLine();
    if (button(rehearsal.is_paused ? "▶" : "❚❚", {.name = "pause", .tip = "Pause, or go on (F6)", .width = em(2.2F)}) ||
        hotkey(ImGuiKey_F6)) {
        rehearsal.is_paused = !rehearsal.is_paused;
    }
    ImGui::SameLine();
    if (button("|▸", {.name = "step", .tip = "One tick on (F7)"}) || hotkey(ImGuiKey_F7)) {
        step();
    }
    ImGui::SameLine();
    const auto rates = [] { return options_from({"0.02", "0.1", "0.25", "0.5", "1", "2", "4"}); };
    if (const auto rate = picker("rate", std::format("{:g}×", rehearsal.rate), em(4.2F), ink::plain, rates)) {
        rehearsal.rate = Json::parse(*rate).get<float>();
    }
    tip("How fast time passes");
    ImGui::SameLine();
    const bool has_player = find_player(rehearsal.world()) != EntityId::none;
    if (button("Be the player", {.tip = "F8. What came after this moment is forgotten.",
                                 .is_on = rehearsal.is_in_control(),
                                 .is_enabled = has_player}) ||
        hotkey(ImGuiKey_F8)) {
        take_control();
    }
    ImGui::SameLine();
    const Outcome outcome = rehearsal.world().outcome();
    draw_track(ImGui::GetContentRegionAvail().x - em(outcome == Outcome::running ? 4.2F : 6.8F));
    write_beside(clock_text(rehearsal.timeline().now()), ink::plain);
    if (outcome != Outcome::running) {
        write_beside(outcome == Outcome::won ? "Won" : "Lost", outcome == Outcome::won ? ink::good : ink::bad);
    }
}

}  // namespace enfilade::editor
