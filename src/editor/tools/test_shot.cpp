#include <format>

#include "editor/panels/live_state.hpp"
#include "editor/tools/tools.hpp"
#include "editor/tools/trial_flight.hpp"

namespace enfilade::editor {
namespace {

constexpr std::array impact_words{"pierces", "ricochets", "stops"};
constexpr std::array impact_colors{ink::good, ink::accent, ink::bad};

/// A bullet fired from the camera, with each thing that it meets. It is flown again whenever the level changes.
class TestShotTool final : public Tool {
public:
    using Tool::Tool;

    const char* page_title() const override { return "Test shot"; }
    bool wants_attention() override { return std::exchange(is_fresh_, false); }

    void advance(float /*seconds*/) override {
        ammo_ = ammo_in_hand(bench, ammo_);
        if (std::exchange(level_, bench.level) != bench.level) {
            aim_.reset();
        }
    }

    void work(Easel& easel) override {
        const World* world = shop.world();
        if (world == nullptr) {
            return;
        }
        centre_ = easel.projector.ray(easel.projector.corner + easel.projector.size / 2.0F);
        if (easel.is_free && hotkey(ImGuiKey_T)) {
            fire(easel.ray());
        }
        if (const std::tuple now(shop.changes, ammo_, shots_);
            std::exchange(flown_for_, now) != now && !shop.handles.is_dragging()) {
            const Result<AmmoId> ammo = world->content().find<AmmoId>(ammo_);
            flight_ = aim_ && ammo ? fly_through(*world, *ammo, *aim_, shots_) : TrialFlight{};
        }
        for (const Trace& trace : flight_.path) {
            easel.line(trace.from, trace.to, {1, 0.95F, 0.6F}, 2);
        }

        for (std::size_t i = 0; i < flight_.strikes.size(); ++i) {
            const Strike& strike = flight_.strikes[i];
            const auto sort = static_cast<std::size_t>(strike.outcome);
            easel.dot("strike " + std::to_string(i + 1), strike.point, impact_colors.at(sort), false);
            easel.caption(strike.point,
                          std::format("{}  {}  {:.0f} → {:.0f} J", i + 1, impact_words.at(sort), strike.energy_before,
                                      strike.energy_after),
                          impact_colors.at(sort), em(1.3F));
        }
    }

    void page() override {
        if (const auto picked = picker("shot ammo", ammo_, em(11), ink::plain, [&] { return ammo_options(bench); })) {
            has_selected("ammo") ? bench.select({"ammo", *picked}) : void(ammo_ = *picked);
        }
        ImGui::SameLine();
        if (button("Fire", {.tip = "At the middle of the scene", .is_enabled = shop.world() != nullptr})) {
            fire(centre_);
        }
        ImGui::SameLine();
        if (button("Clear", {.is_enabled = aim_.has_value()})) {
            aim_.reset();
            ++shots_;
        }
        write_beside(aim_ && flight_.strikes.empty() ? "It meets nothing."
                                                     : "T fires from the camera at the pointer. Nothing is harmed.");
        for (std::size_t i = 0; i < flight_.strikes.size() && shop.world() != nullptr; ++i) {
            const Strike& strike = flight_.strikes[i];
            const World& world = *shop.world();
            const bool has_surface = strike.surface.index < world.content().all(SurfaceId::kind).size();
            write(std::format("{}  {}", i + 1, impact_words.at(static_cast<std::size_t>(strike.outcome))),
                  impact_colors.at(static_cast<std::size_t>(strike.outcome)));
            ImGui::SameLine(em(7));
            write(std::format("{:.0f} → {:.0f} J", strike.energy_before, strike.energy_after));
            ImGui::SameLine(em(15));
            write(std::format("at {:.1f} m, {}: {}{}", strike.distance, entity_in_words(world, EntityId{strike.handle}),
                              has_surface ? world.content()[strike.surface].name() : "no surface",
                              strike.exit
                                  ? std::format(", {:.1f} cm of it", 100 * glm::distance(*strike.exit, strike.point))
                                  : ""),
                  ink::dim);
        }
    }

private:
    void fire(const Ray& aim) {
        aim_ = aim;
        is_fresh_ = true;
        ++shots_;
    }

    std::string ammo_;
    std::string level_;
    Ray centre_;
    std::optional<Ray> aim_;
    std::uint64_t shots_ = 0;
    bool is_fresh_ = false;
    std::tuple<std::uint64_t, std::string, std::uint64_t> flown_for_;
    TrialFlight flight_;
};

}  // namespace

std::unique_ptr<Tool> test_shot_tool(Workshop& shop) {
    return std::make_unique<TestShotTool>(shop);
}

}  // namespace enfilade::editor
