#include "editor/tools/tools.hpp"

namespace enfilade::editor {
namespace {

/// What `check` would say. A click goes to the definition at fault.
class ProblemsTool final : public Tool {
public:
    using Tool::Tool;

    const char* page_title() const override { return "Problems"; }

    /// A problem with a whole file shows nowhere else.
    bool wants_attention() override {
        const bool has_some =
            std::ranges::any_of(bench.places_of_problems(), [](const auto& place) { return place.first.empty(); });
        return !std::exchange(had_some_, has_some) && has_some;
    }

    void page() override {
        const std::vector<Problem>& problems = bench.problems();
        if (problems.empty()) {
            write(bench.game() ? "There are none." : "Loading…", ink::dim);
        }
        for (std::size_t i = 0; i < std::min<std::size_t>(problems.size(), 200); ++i) {
            Problem problem = problems[i];
            const std::string folder = (bench.project.folder() / "").string();
            problem.file.erase(0, problem.file.starts_with(folder) ? folder.size() : 0);
            const auto& [address, path] = bench.places_of_problems()[i];
            const std::string place =
                problem.file +
                (problem.line > 0 ? ":" + std::to_string(problem.line) + ":" + std::to_string(problem.column) : "");
            if (row("problem " + std::to_string(i), place, false, dotted(address / path), ink::dim) &&
                !address.empty()) {
                bench.select(address, referent_at(address, head_of(path, 2)).what.empty() || path.size() < 2
                                          ? KeyPath()
                                          : head_of(path, 2));
            }
            ImGui::Indent();
            paragraph(problem.message, ink::bad);
            if (address.empty() && !problem.source_line.empty()) {
                write(problem.source_line.substr(0, 200), ink::plain, Typeface::mono);
            }
            ImGui::Unindent();
        }
    }

private:
    bool had_some_ = false;
};

}  // namespace

std::unique_ptr<Tool> problems_tool(Workshop& shop) {
    return std::make_unique<ProblemsTool>(shop);
}

}  // namespace enfilade::editor
