#include <set>

#include "editor/model/commands.hpp"
#include "editor/tools/tools.hpp"

namespace enfilade::editor {
namespace {

constexpr std::array<const char*, 3> clause_keys{"when", "if", "do"};
constexpr std::array<Color, 3> clause_colors{ink::good, ink::inherited, ink::accent};

/// "cleared gate; wait 2": each by its name, and then its values.
std::string clauses_in_words(const Json& clauses) {
    std::string words;
    for (const Json& clause : clauses.is_array() ? clauses : Json::array({clauses})) {
        for (const auto& [name, fields] : clause.items()) {
            const std::string values = in_brief(fields.is_object() && fields.size() == 1 ? fields.front() : fields);
            words += (words.empty() ? "" : ";  ") + name + (values.empty() ? "" : " " + values);
        }
    }
    return words;
}

/// The level's when / if / do rules: as a list, and as links between the objects that they name.
class RulesTool final : public Tool {
public:
    using Tool::Tool;

    const char* page_title() const override { return "Logic"; }
    bool suits_selection() const override { return !chosen().empty(); }

    void advance(float /*seconds*/) override {
        linked_ = std::exchange(listed_, {});
        if (const std::pair now(bench.revision(), bench.level); std::exchange(read_for_, now) == now) {
            return;
        }
        rules_.clear();
        const Sheet* level = bench.level_sheet();
        if (level == nullptr) {
            return;
        }
        const std::optional<Slot> part = level->find({"rules"});
        for (const Slot& rule : part ? level->children(*part) : std::vector<Slot>()) {
            Summary& summary = rules_.emplace_back(Summary{rule.key()});
            for (std::size_t i = 0; i < clause_keys.size(); ++i) {
                summary.words.at(i) = clauses_in_words(entry_of(rule.value(), clause_keys.at(i)));
                add_objects(*level, *level->find(rule.path / clause_keys.at(i)), summary.objects.at(i));
            }
        }
    }

    void work(Easel& easel) override {
        const World* world = shop.world();
        if (world == nullptr || world->level().name() != bench.level) {
            return;
        }
        const std::string object = bench.selected_objects().empty() ? "" : bench.selection.back()[3];
        for (const Summary& rule : rules_) {
            const bool names_it =
                std::ranges::any_of(rule.objects, [&](const auto& names) { return names.contains(object); });
            if (rule.name == chosen() || names_it || linked_.contains(rule.name)) {
                work_links(easel, *world, rule, rule.name == chosen() || names_it);
            }
        }
    }

    void page() override {
        const Sheet* level = bench.level_sheet();
        if (level == nullptr || !level->find({"rules"})) {
            return;
        }
        if (button("+ Rule", {.tip = "When something happens, if conditions hold, do actions"})) {
            ask_to_add(bench, level->address(), {"rules"}, "rule",
                       {{"when", {{"start", Json::object()}}}, {"do", Json::array()}}, true);
        }
        ImGui::SameLine();
        search_field("rule search", search_, "Search");
        const float left = ImGui::GetCursorScreenPos().x;
        const float width = ImGui::GetContentRegionAvail().x;
        const std::array<float, 4> edges{0.18F * width, 0.4F * width, 0.58F * width, width};
        for (std::size_t i = 0; i < clause_keys.size(); ++i) {
            draw_text({left + edges.at(i), ImGui::GetCursorScreenPos().y}, clause_keys.at(i), clause_colors.at(i),
                      width, Typeface::bold);
        }
        ImGui::Dummy({0, em()});
        const Pane pane("rules");
        std::string pointed_at;
        for (const Summary& rule : rules_) {
            if (!matches(rule.name + " " + rule.words[0] + " " + rule.words[1] + " " + rule.words[2], search_)) {
                continue;
            }
            const float top = ImGui::GetCursorScreenPos().y + 1;
            if (row("rule " + rule.name, "", rule.name == chosen())) {
                bench.select(level->address(), {"rules", rule.name});
            }
            listed_.insert(rule.name);
            pointed_at = ImGui::IsItemHovered() ? rule.name : pointed_at;
            draw_text({left + em(0.2F), top}, rule.name, rule.name == chosen() ? ink::accent : ink::plain,
                      edges[0] - em(0.7F));
            for (std::size_t i = 0; i < clause_keys.size(); ++i) {
                draw_text({left + edges.at(i), top}, rule.words.at(i), {0.74F, 0.77F, 0.82F},
                          edges.at(i + 1) - edges.at(i) - em(0.7F));
            }
        }
        // The links of a long list would hide the level.
        constexpr std::size_t most_linked = 8;
        listed_ = listed_.size() > most_linked ? std::set{pointed_at} : listed_;
    }

private:
    struct Summary {
        std::string name;
        /// For each of when, if and do.
        std::array<std::string, 3> words;
        std::array<std::set<std::string>, 3> objects;
    };

    [[nodiscard]] std::string chosen() const {
        return has_selected("level") && bench.detail.size() > 1 && bench.detail[0] == "rules" ? bench.detail[1] : "";
    }

    static void add_objects(const Sheet& level, const Slot& slot, std::set<std::string>& objects) {
        const std::string name = text_in(*slot.given);
        if ((slot.field->named == "object" || slot.field->named == "spawner") && !name.empty() && name[0] != '#') {
            objects.insert(name.substr(0, name.find('#')));
        }
        for (const Slot& inner : slot.given->is_null() ? std::vector<Slot>() : level.children(slot)) {
            add_objects(level, inner, objects);
        }
    }

    /// The rule floats above its objects. Events and conditions lead up to it, and actions down from it.
    void work_links(Easel& easel, const World& world, const Summary& rule, bool is_bright) {
        std::vector<std::pair<std::size_t, Vec3>> ends;
        Vec3 sum(0);
        for (std::size_t i = 0; i < rule.objects.size(); ++i) {
            for (const std::string& name : rule.objects.at(i)) {
                if (const auto* place = world.find<Transform>(world.placed(name))) {
                    sum += ends.emplace_back(i, place->position).second;
                }
            }
        }
        if (ends.empty()) {
            return;
        }
        // Rules that name the same objects stand apart.
        const float height = 3 + (0.9F * static_cast<float>((&rule - rules_.data()) % 5));
        const Vec3 knot = (sum / static_cast<float>(ends.size())) + Vec3(0, height, 0);
        for (const auto& [clause, end] : ends) {
            Color color = clause_colors.at(clause);
            color.a = is_bright ? 1 : 0.4F;
            clause == 2 ? easel.arrow(knot, end, color, 2, 0.8F) : easel.arrow(end, knot, color, 2, 0.6F);
        }
        const bool is_over = easel.dot("link " + rule.name, knot, ink::plain, rule.name == chosen(), 6);
        if (is_over || is_bright) {
            easel.caption(knot, rule.name, ink::plain, em(1.3F));
        }
        if (is_over && easel.is_pressed) {
            bench.select({"level", bench.level}, {"rules", rule.name});
        }
    }

    std::vector<Summary> rules_;
    std::pair<std::uint64_t, std::string> read_for_;
    std::string search_;
    /// The rules whose links the page asks for in this frame, and asked for in the last.
    std::set<std::string> listed_;
    std::set<std::string> linked_;
};

}  // namespace

std::unique_ptr<Tool> rules_tool(Workshop& shop) {
    return std::make_unique<RulesTool>(shop);
}

}  // namespace enfilade::editor
