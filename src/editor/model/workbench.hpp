#pragma once

#include <deque>

#include "editor/model/definitions.hpp"
#include "editor/model/dialog.hpp"
#include "editor/model/rebuilder.hpp"

namespace enfilade::editor {

/// What all of the editor's panels work on: the files, what they mean, and what the designer has chosen. It has no
/// screen.
class Workbench {
public:
    using Work = std::function<Result<>(Project::Edit&)>;

    /// The last thing that the designer was told.
    struct Notice {
        std::string text;
        bool is_bad = false;
        /// Rises with each.
        int serial = 0;
    };

    Workbench(std::span<const Feature> features, Project opened);

    Project project;
    const Registry registry;
    /// The one that the scene shows. Empty if the game has none.
    std::string level;
    /// Of the level as it is shown, and as it is played.
    std::uint64_t seed = 1;
    /// One definition, or any number of the open level's objects. The inspector shows the last.
    std::vector<KeyPath> selection;
    /// A path within that one, if the designer has picked out a part of it: a waypoint, a rule, a limb.
    KeyPath detail;
    /// Oldest first.
    std::deque<Dialog> dialogs;
    Notice notice;
    /// Called in place of a change to installed content.
    std::function<void()> on_installed;

    /// Call it as a frame begins: sheets and the catalogue hold until the next call. Returns whether the scene is new.
    bool refresh();
    /// The same, but it waits for the content to load.
    bool refresh_fully();
    /// For when a file that is no TOML has changed, or a base has.
    void reload() { ++reloads_; }
    /// In place of the one that it has.
    void open(Project opened);

    [[nodiscard]] const Catalogue& catalogue() const { return *catalogue_; }
    /// Null if there is no such definition.
    [[nodiscard]] const Sheet* sheet(const KeyPath& address);
    [[nodiscard]] const Sheet* level_sheet() { return sheet({"level", level}); }
    [[nodiscard]] const Sheet* selected_sheet() { return selection.empty() ? nullptr : sheet(selection.back()); }
    /// Rises whenever the catalogue is replaced.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// These three are of the last content that had no problems, and may be null.
    [[nodiscard]] const std::shared_ptr<const Game>& game() const { return rebuilder_.game(); }
    [[nodiscard]] const Content* content() const { return game() ? game()->content.get() : nullptr; }
    [[nodiscard]] World* still();
    [[nodiscard]] const std::vector<Problem>& problems() const { return rebuilder_.problems(); }
    /// For each, the address of the definition that it is in, which may be empty, and the path within that.
    [[nodiscard]] const std::vector<std::pair<KeyPath, KeyPath>>& places_of_problems() const { return places_; }
    [[nodiscard]] bool is_loading() const { return rebuilder_.is_busy() || seen_ != stamp(); }

    /// One step of the history. If it fails, the designer is told.
    Result<> change(const std::string& label, const Work& work);
    /// For a selected object, it is set in all those that have such a part.
    void set(const Sheet& shown, const KeyPath& path, const Json& value);
    /// Makes it, and selects it.
    Result<> create(const std::string& label, const KeyPath& address, const Json& table);
    /// What has never been saved is in nobody's saved game, and so needs no alias when it is renamed.
    [[nodiscard]] bool is_on_disk(const KeyPath& address) const;
    void tell(std::string text, bool is_bad = false);

    /// A level is opened too.
    void select(const KeyPath& address, KeyPath within = {});
    /// Adds an object to the selection, or takes it out.
    void toggle(const KeyPath& address);
    [[nodiscard]] bool is_selected(const KeyPath& address) const;
    [[nodiscard]] KeyPath object(const std::string& name) const { return {"level", level, "objects", name}; }
    /// The selection, if it is of objects.
    [[nodiscard]] std::vector<KeyPath> selected_objects() const;

private:
    [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> stamp() const { return {project.revision(), reloads_}; }
    void forget_what_is_gone();
    bool place_problems(bool are_new);

    mutable LoadCache cache_;
    std::unique_ptr<Catalogue> catalogue_;
    std::map<KeyPath, std::unique_ptr<Sheet>> sheets_;
    Rebuilder rebuilder_;
    std::vector<std::pair<KeyPath, KeyPath>> places_;
    std::vector<std::string> levels_;
    std::uint64_t reloads_ = 0;
    std::uint64_t revision_ = 0;
    std::optional<std::pair<std::uint64_t, std::uint64_t>> seen_;
    std::tuple<std::uint64_t, std::string, std::uint64_t> ordered_;
};

}  // namespace enfilade::editor
