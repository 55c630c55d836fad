#include "shell/main_loop.hpp"

#include <ostream>

#include "enfilade/features/logic/flow.hpp"
#include "shell/problem_panel.hpp"
#include "shell/title_card.hpp"

namespace enfilade {

MainLoop::MainLoop(Campaign& campaign, Theatre& theatre, std::ostream& log, LiveContent* live)
    : campaign_(campaign),
      theatre_(theatre),
      log_(log),
      live_(live),
      prop_(campaign, theatre),
      generation_(campaign.generation()) {
    campaign_.camera = [this] {
        constexpr glm::ivec2 size{256, 144};
        follow_campaign();
        Scene& scene = theatre_.presenter.compose(world(), {.pixels = size});
        scene.overlay = {};
        return theatre_.photograph(scene, size);
    };
    theatre_.notice = [this](Overlay& overlay) {
        if (live_ != nullptr && live_->trouble()) {
            draw_problem_panel(live_->trouble()->title, live_->trouble()->problems, theatre_.pixels(),
                               theatre_.subtitles.measure, overlay);
        }
    };
    theatre_.subtitles.remember_in(theatre_.settings.learned);
    if (!theatre_.settings_file.trouble().empty()) {
        report(theatre_.settings_file.trouble(), true);
    }
    follow_settings(0);
}

MainLoop::~MainLoop() {
    campaign_.camera = nullptr;
    theatre_.notice = nullptr;
    campaign_.finish_saves();
    until_storing_ = 0;
    follow_settings(0);
    follow_campaign();
}

void MainLoop::report(const std::string& text, bool bad) {
    if (bad) {
        log_ << "enfilade: " << text << '\n';
    }
    prop_.tell(text, bad);
}

void MainLoop::handle(const SDL_Event& event) {
    if (event.type == SDL_EVENT_WINDOW_FOCUS_LOST ||
        (event.type == SDL_EVENT_GAMEPAD_REMOVED && theatre_.input.device() == Device::gamepad)) {
        prop_.tablet.pause();
    }
    if (!prop_.handle(event)) {
        theatre_.input.handle(event);
    }
}

void MainLoop::obey_save_keys() {
    if (const Result<> saved = theatre_.input.take_press(Control::quick_save) ? campaign_.quick_save() : Result<>();
        !saved) {
        prop_.tell("Not saved: " + saved.error().message, false);
    }
    if (theatre_.input.take_press(Control::quick_load) && campaign_.whereabouts() != Whereabouts::boot) {
        const Result<> loaded = campaign_.quick_load();
        follow_campaign();
        report(loaded ? "Loaded" : "Not loaded: " + loaded.error().message, !loaded);
    }
}

void MainLoop::follow_files() {
    if (live_ != nullptr && live_->advance(campaign_)) {
        theatre_.take_up(campaign_.session().playthrough().game()->content);
        prop_.follow_content();
        report("Reloaded", false);
    }
}

void MainLoop::follow_campaign() {
    const bool replaced = std::exchange(generation_, campaign_.generation()) != campaign_.generation();
    if (replaced) {
        theatre_.forget_world();
        theatre_.input.reset();
    }
    if (replaced || prop_.tablet.whereabouts() != campaign_.whereabouts()) {
        prop_.arrive();
    }
    for (const Message& message : campaign_.take_messages()) {
        report(message.text, message.bad);
    }
}

void MainLoop::follow_settings(float seconds) {
    const Result<DifficultyId> difficulty = world().content().find<DifficultyId>(theatre_.settings.difficulty);
    campaign_.set_difficulty(difficulty ? *difficulty : DifficultyId{});
    until_storing_ -= seconds;
    if (until_storing_ <= 0) {
        until_storing_ = 1;
        const std::string fault = theatre_.settings_file.store().error().message;
        if (std::exchange(storing_fault_, fault) != fault && !fault.empty()) {
            report("Your settings are not kept: " + fault, true);
        }
    }
}

Command MainLoop::next_command() {
    Input& input = theatre_.input;
    Command command = input.take_command(world().content());
    // With the tablet in both hands a player can still stay down, and walk by keys.
    if (prop_.tablet.is_up()) {
        command = {.move = input.device() == Device::keyboard ? command.move : Vec2(0), .crouch = command.crouch};
    } else if (prop_.tablet.raised() > 0.3F) {
        command = {.move = command.move, .turn = command.turn, .sprint = command.sprint, .crouch = command.crouch};
    }
    Command orders = std::exchange(prop_.desk.orders, {});
    command.weapon = orders.weapon != 0 ? orders.weapon : command.weapon;
    std::ranges::move(orders.actions, std::back_inserter(command.actions));
    return command;
}

void MainLoop::tick() {
    const int generation = campaign_.generation();
    campaign_.step(next_command());
    follow_campaign();
    prop_.observe(world());
    if (generation == campaign_.generation() && theatre_.observe(world())) {
        prop_.desk.play(prop_.desk.device.sounds.notify, Channel::notification);
    }
    if (!world().events<CheckpointReached>().empty() && campaign_.session().has_checkpoint()) {
        theatre_.subtitles.note("Checkpoint");
    }
}

void MainLoop::present(const Pacer::Frame& frame) {
    const Tablet& tablet = prop_.tablet;
    theatre_.in_the_hub = tablet.whereabouts() == Whereabouts::hub;
    Scene& scene = theatre_.compose(world(), {.blend = frame.blend,
                                              .seconds = frame.seconds,
                                              .pending_turn = tablet.is_up() ? Vec2(0) : theatre_.input.pending_turn(),
                                              .device = prop_.held(),
                                              .world_hidden = tablet.whereabouts() == Whereabouts::boot});
    // While the tablet is away, the display is the wrist's.
    if (std::optional<Display> screen = prop_.display()) {
        scene.display = std::move(screen);
    }
    if (tablet.whereabouts() == Whereabouts::operation && campaign_.assignment() &&
        world().outcome() == Outcome::running) {
        const double played = to_seconds(world().resource<Score>().ticks) + (frame.blend * tick_seconds);
        draw_title_card(world().content(), campaign_.assignment(), static_cast<float>(played), 1 - tablet.raised(),
                        theatre_.pixels(), theatre_.subtitles.measure, scene.overlay);
    }
    const bool still = tablet.holds_the_world() && tablet.raised() == 1 && !prop_.was_touched();
    theatre_.show(scene, tablet.raised(), std::exchange(was_still_, still) && still);
}

bool MainLoop::frame() {
    const float seconds = theatre_.begin_frame([this](const SDL_Event& event) { handle(event); });
    follow_files();
    obey_save_keys();
    prop_.advance(seconds);
    follow_campaign();
    follow_settings(seconds);

    const Tablet& tablet = prop_.tablet;
    const Pacer::Frame frame = theatre_.pace(world(), tablet.holds_the_world());
    theatre_.input.advance(tablet.is_up() ? 0 : frame.seconds);
    for (int i = 0; i < frame.ticks && !tablet.holds_the_world(); ++i) {
        tick();
    }
    if (tablet.holds_the_world()) {
        // What is done with the inventory in a pause takes one tick. Any other press is dropped.
        const bool ordered = prop_.desk.orders.weapon != 0 || !prop_.desk.orders.actions.empty();
        ordered ? tick() : static_cast<void>(next_command());
    }
    present(frame);
    return !theatre_.is_closed() && !prop_.desk.quits && !opens_study();
}

}  // namespace enfilade
