#include "shell/theatre.hpp"

#include <SDL3/SDL.h>

#include "enfilade/features/logic/flow.hpp"
#include "enfilade/world/travel.hpp"
#include "shell/profile_panel.hpp"

namespace enfilade {

Result<std::unique_ptr<Theatre>> Theatre::open(const std::shared_ptr<const Content>& content,
                                               const ScreenOptions& options) {
    Result<Window> window = Window::open({content->game().title, options.size});
    if (!window) {
        return window.error();
    }
    SettingsFile file(user_folders(content->game()));
    file.impose([&](Settings& settings) {
        settings.picture.preset = options.quality == Quality::automatic ? settings.picture.preset : options.quality;
        settings.shown.numbers = settings.shown.numbers && options.shown.numbers;
        settings.shown.gore = settings.shown.gore && options.shown.gore;
    });
    Result<Renderer> renderer = Renderer::create(file.settings.picture.preset);
    if (!renderer) {
        return renderer.error();
    }
    return std::make_unique<Theatre>(std::move(*window), std::move(*renderer), std::move(file), content);
}

Theatre::Theatre(Window opened, Renderer renderer, SettingsFile file, const std::shared_ptr<const Content>& content)
    : window(std::move(opened)),
      settings_file(std::move(file)),
      mixer(content),
      renderer_(std::move(renderer)),
      quality_(settings.picture.preset) {
    subtitles.measure = [this](std::string_view text, Font font) { return renderer_->text_width(text, 1, font); };
}

void Theatre::toggle(Control control, bool& shown, const std::string& what) {
    if (input.take_press(control)) {
        shown = !shown;
        drawn_for_ = {0, 0};
        subtitles.note(what + (shown ? " on" : " off"));
    }
}

void Theatre::follow_profile_key(const SDL_Event& event) {
    constexpr InputSource key{InputSource::Kind::key, SDL_SCANCODE_F4};
    if (event.type != SDL_EVENT_KEY_DOWN || event.key.repeat || event.key.scancode != SDL_SCANCODE_F4) {
        return;
    }
    bool taken = false;
    for (int control = 0; control < static_cast<int>(Control::count); ++control) {
        taken = taken || std::ranges::count(
                             settings.bindings.sources_of(static_cast<Control>(control), Device::keyboard), key) > 0;
    }
    costs_ = costs_ || taken ? std::nullopt : std::optional(RecentCosts());
}

void Theatre::apply_settings() {
    if (settings.picture.preset != quality_) {
        renderer_.reset();
        Result<Renderer> wanted = Renderer::create(settings.picture.preset);
        if (!wanted) {
            subtitles.show(wanted.error().message.substr(0, wanted.error().message.find('\n')), 8);
            settings.picture.preset = quality_;
        }
        renderer_.emplace(wanted ? std::move(*wanted) : *Renderer::create(quality_));
        quality_ = settings.picture.preset;
        drawn_for_ = {0, 0};
    }
    window.apply(settings.picture);
    mixer.set_volumes(settings.volumes);
    presenter.shown = settings.shown;
}

float Theatre::begin_frame(const std::function<void(const SDL_Event&)>& handle) {
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(last_frame_, now);
    seconds_ = static_cast<float>(std::min(passed.count(), Pacer::longest_frame));
    frame_seconds_ = glm::mix(frame_seconds_, static_cast<float>(passed.count()), std::min(4 * seconds_, 1.0F));
    for (SDL_Event event; SDL_PollEvent(&event);) {
        gamepads_.handle(event);
        closed_ = closed_ || event.type == SDL_EVENT_QUIT;
        handle(event);
        follow_profile_key(event);
    }
    toggle(Control::numbers, settings.shown.numbers, "Damage numbers");
    toggle(Control::gore, settings.shown.gore, "Gore");
    settings.picture.full_screen = settings.picture.full_screen != input.take_press(Control::full_screen);
    apply_settings();
    return seconds_;
}

Pacer::Frame Theatre::pace(const World& world, bool paused) {
    mixer.pause(paused);
    mixer.set_rate(time_scale(world));
    return pacer_.advance(paused ? 0 : seconds_, time_scale(world));
}

bool Theatre::observe(const World& world) {
    if (!world.events<Arrived>().empty()) {
        forget_world();
    }
    drawn_for_ = {0, 0};
    if (costs_) {
        costs_->add(costs_of(world));
    }
    presenter.observe(world);
    mixer.hear(world);
    return subtitles.observe(world, settings.shown);
}

void Theatre::forget_world() {
    presenter.reset();
    mixer.reset();
    subtitles.reset();
    drawn_for_ = {0, 0};
}

void Theatre::take_up(const std::shared_ptr<const Content>& content) {
    forget_world();
    mixer.take_up(content);
}

Prompts Theatre::prompts() const {
    return [this](std::string_view text) { return with_prompts(text, settings, input.device(), in_the_hub); };
}

Scene& Theatre::compose(const World& world, ViewFrame view) {
    view.pixels = pixels();
    view.prompts = prompts();
    view.use_key = settings.bindings.name_of(Control::use, input.device());
    presenter.shown = settings.shown;
    Scene& scene = presenter.compose(world, view);
    input.magnification = presenter.magnification();
    mixer.update(scene.camera.position, scene.camera.rotation, find_player(world), view.seconds);
    return scene;
}

void Theatre::show(Scene& scene, float device_raised, bool still) {
    subtitles.draw(still ? 0 : seconds_, scene.camera, pixels(), settings.shown, prompts(), device_raised,
                   scene.overlay);
    if (costs_) {
        draw_profile_panel(costs_->shown(), frame_seconds_, renderer_->statistics(), pixels(), scene.overlay);
    }
    if (notice) {
        notice(scene.overlay);
    }
    const bool unseen = (SDL_GetWindowFlags(window.handle()) & SDL_WINDOW_MINIMIZED) != 0;
    if (!unseen) {
        if (still && drawn_for_ == pixels()) {
            renderer_->draw_again(scene);
        } else {
            const bool adapts = renderer_->quality() == Quality::low && !still;
            drawn_for_ = pixels();
            renderer_->draw(scene, drawn_for_,
                            settings.picture.render_scale * (adapts ? governor_.advance(seconds_) : 1));
        }
        window.swap();
    }
    constexpr int idle_rate = 60;
    const int cap = settings.picture.frame_cap;
    frame_cap_.wait((still || unseen) && (cap == 0 || cap > idle_rate) ? idle_rate : cap);
}

Image Theatre::photograph(const Scene& scene, glm::ivec2 size) {
    const Vec2 room = Vec2(pixels()) / Vec2(size);
    renderer_->draw(scene, glm::ivec2(Vec2(size) * std::min({1.0F, room.x, room.y})));
    drawn_for_ = {0, 0};
    return renderer_->read_frame();
}

}  // namespace enfilade
