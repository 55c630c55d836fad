#include "editor/model/commands.hpp"
#include "editor/panels/browsers.hpp"

namespace enfilade::editor {

void DefinitionList::draw_kind(Workbench& bench, const Vocabulary::Kind& kind) {
    const std::string shelf(kind.name);
    const Catalogue& catalogue = bench.catalogue();
    std::vector<std::string> names = catalogue.list({shelf});
    std::erase_if(names, [&](const std::string& name) {
        return (!matches(name, search_) && !matches(shelf, search_)) ||
               (is_only_own_ && !catalogue.has_own({shelf, name}));
    });
    if (names.empty() && !matches(shelf, search_)) {
        return;
    }
    const bool is_open = fold("kind " + shelf, shelf, !search_.empty(), std::to_string(names.size()), ink::plain,
                              ImGui::GetFrameHeight());
    tip(kind.doc);
    ImGui::SameLine(0, 0);
    if (button("+",
               {.name = "new " + shelf + " definition", .tip = "New " + shelf, .is_quiet = true, .color = ink::dim})) {
        ask_to_create(bench, shelf);
    }
    ImGui::Indent();
    for (std::size_t i = 0; is_open && i < names.size(); ++i) {
        const KeyPath address{shelf, names[i]};
        if (row(dotted(address), names[i], bench.is_selected(address), "",
                catalogue.has_own(address) ? ink::plain : ink::inherited)) {
            bench.select(address);
        }
        offer_definition_menu(bench, address);
    }
    ImGui::Unindent();
}

void DefinitionList::draw(Workbench& bench) {
    search_field("definition search", search_, "Search");
    if (bench.catalogue().folders().size() > 1) {
        is_only_own_ = is_only_own_ != checkbox("only own", is_only_own_);
        write_beside("Leave out the base's");
    }
    const Pane pane("definitions");
    if (row("game settings", "The game itself", bench.is_selected({"game"}))) {
        bench.select({"game"});
    }
    std::vector<const Vocabulary::Kind*> kinds;
    for (const Vocabulary::Kind& kind : bench.registry.kinds()) {
        kinds.push_back(&kind);
    }
    std::ranges::sort(kinds, {}, &Vocabulary::Kind::name);
    const Within searching(search_.empty() ? "" : "found");
    for (const Vocabulary::Kind* kind : kinds) {
        draw_kind(bench, *kind);
    }
}

}  // namespace enfilade::editor
