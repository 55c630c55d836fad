#include "editor/model/uses.hpp"

#include <algorithm>
#include <set>

namespace enfilade::editor {
namespace {

std::vector<std::string> keys_in(const Json& table) {
    std::vector<std::string> keys;
    for (const auto& [key, value] : table.items()) {
        if (table.is_object()) {
            keys.push_back(key);
        }
    }
    return keys;
}

/// With no graph named, the waypoints are those of all.
std::vector<std::string> declared_in(const Catalogue& catalogue, const std::string& level, std::string_view what,
                                     const std::string& graph) {
    if (what == "object" || what == "arrival" || what == "spawner") {
        return catalogue.list({"level", level, "objects"});
    }
    const Json whole = catalogue.find({"level", level}).value_or(Catalogue::Written{}).whole;
    if (what != "waypoint") {
        return keys_in(entry_of(whole, what == "graph" ? "waypoints" : std::string(what) + "s"));
    }
    std::vector<std::string> points;
    for (const auto& [name, its_points] : entry_of(whole, "waypoints").items()) {
        if (graph.empty() || name == graph) {
            std::ranges::copy(keys_in(its_points), std::back_inserter(points));
        }
    }
    return points;
}

/// Of the table that a slot is in.
std::string text_beside(const Sheet& sheet, const Slot& slot, const std::string& key) {
    return text_in(json_at(*sheet.root().given, head_of(slot.path, slot.path.size() - 1) / key));
}

std::string graph_meant(const Sheet& sheet, const Slot& slot) {
    const bool is_in_graph = slot.path.size() > 2 && slot.path[0] == "waypoints" && sheet.address().size() == 2;
    return is_in_graph ? slot.path[1] : text_beside(sheet, slot, "graph");
}

/// "gate#spawned" names the gate.
std::string without_suffix(const std::string& name) {
    return name.substr(0, name.find('#'));
}

class Search {
public:
    Search(const Catalogue& catalogue, const Referent& referent, bool with_bases)
        : catalogue_(catalogue), sought_(referent), with_bases_(with_bases) {
        if (referent.level.empty()) {
            return;
        }
        const bool travels = referent.what == "counter" || referent.what == "objective";
        const std::vector<KeyPath> kin = with_heirs(catalogue, {"level", referent.level});
        for (const std::string& level : catalogue.list({"level"})) {
            const bool is_kin = std::ranges::find(kin, KeyPath{"level", level}) != kin.end();
            const auto count = std::ranges::count(declared_in(catalogue, level, referent.what, ""), referent.name);
            has_namesake_ = has_namesake_ || count > (is_kin ? 1 : 0);
            if (is_kin || (travels && count == 0)) {
                levels_.insert(level);
            }
        }
    }

    std::vector<Mention> run() && {
        look_in({"game"});
        for (const Vocabulary::Kind& kind : catalogue_.vocabulary().kinds()) {
            for (const std::string& name : catalogue_.list({std::string(kind.name)})) {
                const KeyPath address{std::string(kind.name), name};
                if (!look_in(address)) {
                    continue;
                }
                for (const Vocabulary::Nest& nest : kind.nests) {
                    for (const std::string& inner : catalogue_.list(address / std::string(nest.key))) {
                        look_in(address / std::string(nest.key) / inner);
                    }
                }
            }
        }
        return std::move(found_);
    }

private:
    /// Returns whether the name stands anywhere in its text.
    bool look_in(const KeyPath& address) {
        const std::string quoted = json_text(sought_.name);
        if (json_text(with_bases_ && address.size() > 1 ? catalogue_.alone(address) : catalogue_.own(address))
                .find(quoted.substr(1, quoted.size() - 2)) == std::string::npos) {
            return false;
        }
        const std::unique_ptr<Sheet> sheet = open_sheet(catalogue_, address);
        const Json& own = *sheet->root().own;
        if (sought_.level.empty() && sheet->type().name == sought_.what &&
            entry_of(own, sheet->parent_key()) == sought_.name) {
            found_.push_back({address, {sheet->parent_key()}});
        }
        for (const auto& [index, removed] : entry_of(own, "remove").items()) {
            if (is_removal_of_it(*sheet, undotted(text_in(removed)))) {
                found_.push_back({address, {"remove", index}});
            }
        }
        look_in(*sheet, sheet->root());
        return true;
    }

    void look_in(const Sheet& sheet, const Slot& outer) {
        for (const Slot& slot : sheet.children(outer)) {
            if (with_bases_ ? slot.given->is_null() : !slot.is_own()) {
                continue;
            }
            look_in(sheet, slot);
            if (!slot.is_compound() && is_it(sheet, slot, *slot.type, text_in(*slot.given))) {
                found_.push_back({sheet.address(), slot.path});
            }
            if (outer.type->form == Form::map && is_it(sheet, slot, outer.type->key(), slot.key())) {
                found_.push_back({sheet.address(), slot.path, true});
            }
        }
    }

    bool is_removal_of_it(const Sheet& sheet, const KeyPath& path) const {
        for (std::size_t depth = 1; depth < path.size(); ++depth) {
            const Referent removed = referent_at(sheet.address(), head_of(path, depth + 1));
            const std::optional<Slot> map = sheet.find(head_of(path, depth));
            if ((removed.what == sought_.what && removed.name == sought_.name && removed.graph == sought_.graph &&
                 levels_.contains(removed.level)) ||
                (map && map->type->form == Form::map && is_it(sheet, *map, map->type->key(), path[depth]))) {
                return true;
            }
        }
        return false;
    }

    bool is_it(const Sheet& sheet, const Slot& slot, const Type& type, const std::string& text) const {
        if (sought_.level.empty()) {
            return type.form == Form::reference && type.name == sought_.what && text == sought_.name;
        }
        const std::string_view named = slot.field->named == "spawner" ? "object" : slot.field->named;
        if (type.form != Form::text || without_suffix(text) != sought_.name) {
            return false;
        }
        if (named == "arrival") {
            return sought_.what == "object" && levels_.contains(text_beside(sheet, slot, "level"));
        }
        const std::string graph = named == "waypoint" ? graph_meant(sheet, slot) : "";
        if (named != sought_.what || (graph.empty() ? named == "waypoint" && has_namesake_ : graph != sought_.graph)) {
            return false;
        }
        // A prefab or a tree may be used in any level, so with a namesake there is no telling which it means.
        return sheet.address()[0] == "level" ? levels_.contains(sheet.address()[1]) : !has_namesake_;
    }

    const Catalogue& catalogue_;
    const Referent& sought_;
    bool with_bases_;
    /// Those in which the name means it.
    std::set<std::string> levels_;
    bool has_namesake_ = false;
    std::vector<Mention> found_;
};

Result<> rename_mention(Project::Edit& edit, const Sheet& sheet, const Mention& mention, const std::string& from,
                        const std::string& to) {
    if (mention.is_key) {
        // What it inherits under the old key is renamed where that is written.
        return edit.get(mention.address / mention.path).is_null() ? rename_key(edit, sheet, mention.path, to)
                                                                  : edit.rename(mention.address / mention.path, to);
    }
    const std::string text = text_in(json_at(*sheet.root().own, mention.path));
    if (mention.path[0] == "remove") {
        KeyPath removed = undotted(text);
        std::replace(removed.begin() + 1, removed.end(), from, to);
        return edit.set(mention.address / mention.path, dotted(removed));
    }
    return mention.path == KeyPath{sheet.parent_key()}
               ? edit.set(mention.address / mention.path, to)
               : set_value(edit, sheet, mention.path, to + text.substr(from.size()));
}

}  // namespace

Referent referent_at(const KeyPath& address, const KeyPath& path) {
    const KeyPath whole = address / path;
    if (whole.size() == 2) {
        return {whole[0], whole[1]};
    }
    if (whole.size() < 4 || whole[0] != "level") {
        return {};
    }
    if (whole[2] == "waypoints" && whole.size() <= 5) {
        return whole.size() == 4 ? Referent{"graph", whole[3], whole[1]}
                                 : Referent{"waypoint", whole[4], whole[1], whole[3]};
    }
    return whole.size() == 4 && whole[2].ends_with('s')
               ? Referent{whole[2].substr(0, whole[2].size() - 1), whole[3], whole[1]}
               : Referent{};
}

std::vector<Mention> mentions_of(const Catalogue& catalogue, const Referent& referent, bool with_bases) {
    return referent.what.empty() ? std::vector<Mention>() : Search(catalogue, referent, with_bases).run();
}

Result<> rename_mentions(Project::Edit& edit, const Catalogue& catalogue, const Referent& referent,
                         const std::string& name) {
    std::unique_ptr<Sheet> sheet;
    for (const Mention& mention : mentions_of(catalogue, referent)) {
        if (!sheet || sheet->address() != mention.address) {
            sheet = open_sheet(catalogue, mention.address);
        }
        if (Result<> renamed = rename_mention(edit, *sheet, mention, referent.name, name); !renamed) {
            return renamed;
        }
    }
    return {};
}

std::vector<KeyPath> with_heirs(const Catalogue& catalogue, const KeyPath& address) {
    if (address.size() != 2) {
        return std::vector<KeyPath>({address});
    }
    std::multimap<std::string, KeyPath> heirs;
    for (const std::string& other : catalogue.list({address[0]})) {
        heirs.emplace(text_in(catalogue.own({address[0], other, "extends"})), KeyPath{address[0], other});
    }
    for (const std::string& level : address[0] == "prefab" ? catalogue.list({"level"}) : std::vector<std::string>()) {
        for (const std::string& object : catalogue.list({"level", level, "objects"})) {
            const KeyPath place{"level", level, "objects", object};
            heirs.emplace(text_in(catalogue.own(place / "prefab")), place);
        }
    }
    std::vector<KeyPath> kin(1, address);
    for (std::size_t i = 0; i < kin.size(); ++i) {
        for (auto [heir, end] = heirs.equal_range(kin[i].back()); kin[i].size() == 2 && heir != end; ++heir) {
            if (std::ranges::find(kin, heir->second) == kin.end()) {
                kin.push_back(heir->second);
            }
        }
    }
    return kin;
}

std::vector<std::string> names_for(const Catalogue& catalogue, const Sheet& sheet, const Slot& slot,
                                   const std::string& open_level) {
    const std::string_view what = slot.field->named;
    const bool is_in_level = sheet.address()[0] == "level";
    const std::string here = is_in_level ? sheet.address()[1] : open_level;
    const std::string level = what == "arrival" ? text_beside(sheet, slot, "level") : here;
    std::vector<std::string> names = declared_in(catalogue, level, what, graph_meant(sheet, slot));
    if (what != "object" && what != "spawner") {
        return names;
    }
    std::vector<std::string> spawners;
    std::ranges::copy_if(names, std::back_inserter(spawners), [&](const std::string& name) {
        return catalogue.find({"level", level, "objects", name})->whole.contains("spawner");
    });
    if (what == "spawner") {
        return spawners;
    }
    if (is_in_level && slot.path[0] == "rules") {
        std::ranges::transform(spawners, std::back_inserter(names),
                               [](const std::string& name) { return name + "#spawned"; });
        if (slot.path.size() > 2 && slot.path[2] != "when") {
            names.insert(names.end(), {"#subject", "#cause"});
        }
    }
    return names;
}

}  // namespace enfilade::editor
