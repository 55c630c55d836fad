#pragma once

#include <functional>

#include "features/field_device/field_device.hpp"
#include "shell/view/presenter.hpp"
#include "support/scene.hpp"

namespace enfilade::test {

/// The shipped player on open ground, and what they see.
struct Wearer {
    explicit Wearer(const std::string& more = "")
        : scene(R"([level.test.objects]
player = { prefab = "player" }
ground = { position = [0, -0.5, 0], block = { shape = "box", size = [900, 1, 900] }, collider = {} }
)" + more,
                Base::shipped) {
        run(40);
    }

    void run(int ticks, const Command& command = {}) {
        for (int i = 0; i < ticks; ++i) {
            scene.run(1, command);
            presenter.observe(scene.world());
            if (watch) {
                watch();
            }
        }
    }

    Stat& stat(std::string_view name) {
        return scene.get<Stats>("player").all.at(*scene.world().content().find<StatId>(name));
    }

    const Scene& see(const ViewFrame& frame = {}) { return presenter.compose(scene.world(), frame); }

    TestScene scene;
    Presenter presenter;
    std::function<void()> watch;
};

inline std::vector<std::string> words_in(const Overlay& overlay) {
    std::vector<std::string> words;
    for (const Overlay::Shape& shape : overlay.shapes) {
        if (const auto* text = std::get_if<Overlay::Text>(&shape)) {
            words.push_back(text->text);
        }
    }
    return words;
}

}  // namespace enfilade::test
