#include "editor/model/workbench.hpp"

#include <algorithm>

namespace enfilade::editor {

Workbench::Workbench(std::span<const Feature> features, Project opened)
    : project(std::move(opened)), registry(make_registry(features)), rebuilder_(features, cache_) {}

void Workbench::open(Project opened) {
    project = std::move(opened);
    reload();
}

void Workbench::forget_what_is_gone() {
    const std::vector<std::string> earlier = std::exchange(levels_, catalogue_->list({"level"}));
    // While its file cannot be read, it is likely to come back.
    if (level_sheet() == nullptr && (catalogue_->is_whole() || level.empty())) {
        // One that has come in its place is likely to be the same, under another name.
        const auto fresh = std::ranges::find_if(levels_, [&](const std::string& name) {
            return !earlier.empty() && std::ranges::count(earlier, name) == 0;
        });
        const std::string first = text_in(entry_of(catalogue_->find({"game"})->whole, "first_level"));
        const Content& names = catalogue_->names();
        const auto index = names.index_of(LevelId::kind, level)
                               ? names.index_of(LevelId::kind, level)
                               : names.index_of(LevelId::kind, fresh != levels_.end() ? *fresh : first);
        level = levels_.empty() ? "" : names.name_of(LevelId::kind, index.value_or(0));
    }
    std::erase_if(selection, [&](const KeyPath& address) { return sheet(address) == nullptr; });
    const Sheet* selected = selected_sheet();
    while (!detail.empty() && (selected == nullptr || json_at(*selected->root().given, detail).is_null())) {
        detail.pop_back();
    }
}

bool Workbench::place_problems(bool are_new) {
    constexpr std::size_t most_placed = 200;
    if (!are_new) {
        return false;
    }
    places_.assign(problems().size(), {});
    for (std::size_t i = 0; i < std::min(places_.size(), most_placed); ++i) {
        const KeyPath path = catalogue_->locate(problems()[i]);
        for (const std::size_t length : {4, 2, 1}) {
            if (places_[i].first.empty() && path.size() >= length && sheet(head_of(path, length)) != nullptr) {
                places_[i] = {head_of(path, length), {path.begin() + static_cast<std::ptrdiff_t>(length), path.end()}};
            }
        }
    }
    return true;
}

bool Workbench::refresh() {
    if (std::exchange(seen_, stamp()) != stamp()) {
        sheets_.clear();
        catalogue_ = std::make_unique<Catalogue>(registry, project.folder(), project.drafts(), &cache_);
        ++revision_;
        forget_what_is_gone();
    }
    if (const std::tuple wanted(revision_, level, seed); std::exchange(ordered_, wanted) != wanted) {
        rebuilder_.want({project.folder(), project.drafts(), revision_, level, seed});
    }
    return place_problems(rebuilder_.poll());
}

bool Workbench::refresh_fully() {
    const bool is_new = refresh();
    return place_problems(rebuilder_.finish()) || is_new;
}

const Sheet* Workbench::sheet(const KeyPath& address) {
    const auto [entry, is_new] = sheets_.try_emplace(address);
    if (is_new) {
        entry->second = open_sheet(*catalogue_, address);
    }
    return entry->second.get();
}

World* Workbench::still() {
    Playthrough* playthrough = rebuilder_.still();
    return playthrough != nullptr ? &playthrough->edit_world() : nullptr;
}

Result<> Workbench::change(const std::string& label, const Work& work) {
    if (project.is_installed() && on_installed) {
        on_installed();
        reload();
        return {};
    }
    Result<> done = project.edit(selected_objects().empty() ? label : label + " in " + level, work);
    if (!done) {
        tell(done.error().message, true);
        // The scene may be showing a drag that has come to nothing.
        reload();
    }
    return done;
}

void Workbench::set(const Sheet& shown, const KeyPath& path, const Json& value) {
    const std::optional<Slot> slot = shown.find(path);
    const std::vector<KeyPath> others =
        slot && slot->unit == nullptr && is_selected(shown.address()) ? selected_objects() : std::vector<KeyPath>();
    const std::string what = others.size() > 1 ? std::to_string(others.size()) + " objects" : shown.address().back();
    std::ignore = change("Set " + dotted(path) + " of " + what, [&](Project::Edit& edit) {
        Result<> done = set_value(edit, shown, path, value);
        for (const KeyPath& address : others) {
            const Sheet* other = address != shown.address() ? sheet(address) : nullptr;
            const std::optional<Slot> its = other != nullptr ? other->find(path) : std::nullopt;
            if (done && its && its->type == slot->type &&
                (path.size() == 1 || other->root().given->contains(path[0]))) {
                const bool has_axes = slot->type->form == Form::vector || slot->type->form == Form::rotation;
                done = set_value(edit, *other, path,
                                 has_axes ? with_changed_axes(its->value(), slot->value(), value) : value);
            }
        }
        return done;
    });
}

Result<> Workbench::create(const std::string& label, const KeyPath& address, const Json& table) {
    Result<> made =
        change(label, [&](Project::Edit& edit) { return create_definition(edit, *catalogue_, address, table); });
    if (made && !project.is_installed()) {
        select(address);
    }
    return made;
}

bool Workbench::is_on_disk(const KeyPath& address) const {
    Report ignored;
    const Folders folders(project.folder(), {}, ignored, nullptr, &cache_);
    const Node* node = folders.tables().empty() ? nullptr : &folders.tables().back();
    for (const std::string& key : address) {
        node = node != nullptr ? node->find(key) : nullptr;
    }
    return node != nullptr || ignored.count() > 0;
}

void Workbench::tell(std::string text, bool is_bad) {
    notice = {std::move(text), is_bad, notice.serial + 1};
}

void Workbench::select(const KeyPath& address, KeyPath within) {
    // The argument may be one of the selection.
    selection = address.empty() ? std::vector<KeyPath>() : std::vector<KeyPath>(1, address);
    detail = std::move(within);
    if (!selection.empty() && selection[0][0] == "level") {
        level = selection[0][1];
    }
}

void Workbench::toggle(const KeyPath& address) {
    selection = selected_objects();
    detail.clear();
    if (std::erase(selection, address) == 0) {
        selection.push_back(address);
    }
}

bool Workbench::is_selected(const KeyPath& address) const {
    return std::ranges::find(selection, address) != selection.end();
}

std::vector<KeyPath> Workbench::selected_objects() const {
    return !selection.empty() && selection.back().size() == 4 ? selection : std::vector<KeyPath>();
}

}  // namespace enfilade::editor
