#include <format>

#include "editor/tools/tools.hpp"

namespace enfilade::editor {
namespace {

/// What each phase of the level in play costs, against the time that a tick may take.
class ProfileTool final : public Tool {
public:
    using Tool::Tool;

    const char* page_title() const override { return shop.rehearsal ? "Profile" : nullptr; }

    void page() override {
        if (!shop.rehearsal) {
            return;
        }
        const Profiler& profiler = shop.rehearsal->costs();
        write(std::format("{:11}{:>7}{:>7}", "ms", "mean", "worst"), ink::dim, Typeface::mono);
        add_row("tick", profiler.whole(),
                std::format("of {:.1f} ms: {:.1f} times real time", tick_seconds * 1000, profiler.times_real_time()));
        for (std::size_t i = 0; i < phase_count; ++i) {
            std::string systems;
            for (const Profiler::Cost& system : profiler.dearest(static_cast<Phase>(i), 3)) {
                systems += std::format("{}{} {:.2f}", systems.empty() ? "" : ", ", system.name, system.mean * 1000);
            }
            const Profiler::Cost phase = profiler.phase(static_cast<Phase>(i));
            add_row(phase.name, phase, systems);
        }
    }

private:
    static void add_row(const std::string& name, const Profiler::Cost& cost, const std::string& note) {
        write(std::format("{:11}{:7.2f}{:7.2f}", name, cost.mean * 1000, cost.worst * 1000), ink::plain,
              Typeface::mono);
        mark("cost " + name);
        ImGui::SameLine();
        const Vec2 corner = ImGui::GetCursorScreenPos();
        const auto add_bar = [&](double seconds, Color color) {
            const float share = std::min(static_cast<float>(seconds) / tick_seconds, 1.0F);
            ImGui::GetWindowDrawList()->AddRectFilled(corner + Vec2(0, em(0.2F)),
                                                      corner + Vec2(em(10 * share), em(0.85F)), packed(color));
        };
        add_bar(tick_seconds, ink::well);
        add_bar(cost.worst, ink::raised);
        add_bar(cost.mean, cost.mean > tick_seconds ? ink::bad : ink::good);
        ImGui::Dummy(Vec2(em(10), em()));
        ImGui::SameLine();
        write(note, ink::dim);
    }
};

}  // namespace

std::unique_ptr<Tool> profile_tool(Workshop& shop) {
    return std::make_unique<ProfileTool>(shop);
}

}  // namespace enfilade::editor
