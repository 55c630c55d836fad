#include "editor/project/project.hpp"

#include <unistd.h>

#include "editor/project/disk.hpp"
#include "editor/project/folder_edit.hpp"
#include "editor/project/recovery.hpp"

namespace enfilade::editor {

namespace fs = std::filesystem;

/// How a file's draft stands to the disk.
struct DraftStanding {
    FileVersion draft;
    /// Each text that comes from outside gets a new number, and the editor's own saves keep it. A draft with another
    /// number lacks that change, however it came about: by an edit, an undo or a recovery. Zero if only the editor has
    /// ever made the file.
    std::uint64_t edition = 0;
    /// The designer has agreed to lose this edition.
    bool is_overruled = false;
    bool is_set_aside = false;
    /// What the disk held before a clash. Some programs take a file away and put it back.
    std::optional<FileVersion> before_clash;
};

struct Project::State {
    DiskFolder disk;
    fs::path real_folder;
    fs::path recovery_folder;
    bool is_installed = false;

    std::map<std::string, DraftStanding> files;
    std::uint64_t last_edition = 0;
    Drafts drafts;
    std::uint64_t revision = 0;
    ParsedDrafts parsed;
    TextHistory history;

    std::optional<RecoveryFile> own_recovery;
    UnsavedWork kept;
    /// The last is on offer.
    std::vector<std::pair<RecoveryFile, UnsavedWork>> left_behind;

    [[nodiscard]] bool is_unsaved(const std::string& name, const DraftStanding& file) const {
        return !same_text(file.draft.text, disk.text(name));
    }
    [[nodiscard]] bool lacks_outside_change(const std::string& name, const DraftStanding& file) const {
        return file.draft.edition != file.edition && is_unsaved(name, file);
    }
    [[nodiscard]] bool is_clash(const std::string& name, const DraftStanding& file) const {
        return !file.is_overruled && lacks_outside_change(name, file);
    }
    [[nodiscard]] Result<> check_writable() const {
        return is_installed ? Error{disk.path().string() +
                                    " is installed content, which is never changed; make a game that is based on it"}
                            : Result<>();
    }

    void show(const std::string& name, const FileVersion& version) {
        files[name].draft = version;
        version.text ? void(drafts[name] = version.text) : void(drafts.erase(name));
        ++revision;
    }

    void take_step(const std::string& label, const FileVersions& versions) {
        TextHistory::Step step{label};
        for (const auto& [name, version] : versions) {
            step.files[name] = {files[name].draft, version};
            show(name, version);
        }
        if (!versions.empty()) {
            history.add(std::move(step));
        }
    }

    /// Gives the reason why not all could be read.
    std::optional<Error> look(DiskFolder::Care care) {
        const DiskFolder::Look found = disk.look(care);
        FileVersions taken;
        for (const auto& [name, before] : found.changed) {
            DraftStanding& file = files[name];
            const SharedText now = disk.text(name);
            const bool was_saved = same_text(file.draft.text, before);
            file.is_overruled = file.is_set_aside = false;
            if (!was_saved && file.before_clash && file.before_clash->edition == file.draft.edition &&
                same_text(file.before_clash->text, now)) {
                file.edition = std::exchange(file.before_clash, std::nullopt)->edition;
                continue;
            }
            if (was_saved || file.draft.edition == file.edition) {
                file.before_clash = was_saved ? std::nullopt : std::optional(FileVersion{before, file.edition});
            }
            file.edition = ++last_edition;
            if (was_saved) {
                taken[name] = {now, file.edition};
            }
        }
        take_step(taken.size() == 1 ? "Reload " + taken.begin()->first : "Reload files", taken);
        return found.trouble;
    }

    [[nodiscard]] std::string levels_folder() const {
        // The loader does not follow a link to a folder.
        std::error_code error;
        const fs::file_status status = fs::symlink_status(disk.path() / "levels", error);
        return !fs::exists(status) || fs::is_directory(status) ? "levels/" : "";
    }

    [[nodiscard]] UnsavedWork not_on_disk(UnsavedWork work) const {
        std::erase_if(work, [&](const auto& file) { return same_text(file.second.mine, disk.text(file.first)); });
        return work;
    }

    /// A file that cannot be read may be a newer release's, and is left alone.
    void find_work_left_behind() {
        for (RecoveryFile& file : RecoveryFile::left_behind(recovery_folder, real_folder)) {
            Result<UnsavedWork> work = file.read();
            if (work && !not_on_disk(*work).empty()) {
                left_behind.emplace_back(std::move(file), not_on_disk(*work));
            } else if (work) {
                static_cast<void>(file.remove());
            }
        }
    }
};

Project::Project(std::unique_ptr<State> state) : state_(std::move(state)) {}
Project::Project(Project&&) noexcept = default;
Project& Project::operator=(Project&&) noexcept = default;
Project::~Project() = default;

Result<Project> Project::open(const fs::path& folder, const Options& options) {
    std::error_code error;
    auto state = std::make_unique<State>(State{DiskFolder(folder), fs::canonical(folder, error)});
    if (const std::optional<Error> trouble = state->look(DiskFolder::Care::by_bytes)) {
        return *trouble;
    }
    state->history = {};
    state->is_installed = options.installed || is_shipped(folder) || access(folder.c_str(), W_OK) != 0;
    if (!state->is_installed) {
        bring_up_to_date(state->parsed, state->drafts);
        state->recovery_folder = options.recovery_folder;
        state->find_work_left_behind();
    }
    return Project(std::move(state));
}

const fs::path& Project::folder() const {
    return state_->disk.path();
}

bool Project::is_installed() const {
    return state_->is_installed;
}

const Drafts& Project::drafts() const {
    return state_->drafts;
}

std::uint64_t Project::revision() const {
    return state_->revision;
}

Result<> Project::edit(const std::string& label, const std::function<Result<>(Edit&)>& work) {
    State& state = *state_;
    if (Result<> writable = state.check_writable(); !writable) {
        return writable;
    }
    bring_up_to_date(state.parsed, state.drafts);
    FolderEdit edit(state.parsed, state.levels_folder());
    const std::uint64_t revision = state.revision;
    if (Result<> done = work(edit); !done) {
        return done;
    }
    ensure(revision == state.revision, "the drafts changed in the middle of an edit");
    state.parsed = std::move(edit).files();
    FileVersions changed;
    for (const auto& [name, parsed] : state.parsed) {
        const DraftStanding& file = state.files[name];
        const SharedText text = parsed.text->empty() && file.edition == 0 ? nullptr : parsed.text;
        if (!same_text(text, file.draft.text)) {
            changed[name] = {text, state.is_unsaved(name, file) ? file.draft.edition : file.edition};
        }
    }
    state.take_step(label, changed);
    return {};
}

std::string Project::undo_label() const {
    const TextHistory::Step* step = state_->history.to_undo();
    return step != nullptr ? step->label : "";
}

std::string Project::redo_label() const {
    const TextHistory::Step* step = state_->history.to_redo();
    return step != nullptr ? step->label : "";
}

Result<> Project::undo() {
    if (Result<> writable = state_->check_writable(); !writable) {
        return writable;
    }
    const TextHistory::Step* step = state_->history.to_undo();
    if (step == nullptr) {
        return Error{"there is nothing to undo"};
    }
    for (const auto& [name, change] : step->files) {
        state_->show(name, change.before);
    }
    state_->history.note_undone();
    return {};
}

Result<> Project::redo() {
    const TextHistory::Step* step = state_->history.to_redo();
    if (step == nullptr) {
        return Error{"there is nothing to redo"};
    }
    for (const auto& [name, change] : step->files) {
        state_->show(name, change.after);
    }
    state_->history.note_redone();
    return {};
}

std::vector<std::string> Project::unsaved() const {
    std::vector<std::string> names;
    for (const auto& [name, file] : state_->files) {
        if (state_->is_unsaved(name, file)) {
            names.push_back(name);
        }
    }
    return names;
}

Result<> Project::save() {
    State& state = *state_;
    if (Result<> writable = state.check_writable(); !writable) {
        return writable;
    }
    // A file that cannot be read only matters if it is to be written, and then the write says so.
    state.look(DiskFolder::Care::by_bytes);
    if (const std::vector<Clash> open = clashes(); !open.empty()) {
        return Error{open.front().file +
                     " has changed both here and on the disk, so nothing is saved; choose which to keep"};
    }
    for (const std::string& name : unsaved()) {
        DraftStanding& file = state.files.at(name);
        if (file.is_overruled && !file.is_set_aside) {
            if (Result<> done = state.disk.set_aside(name); !done) {
                return done;
            }
            file.is_set_aside = true;
        }
        if (Result<> done = state.disk.write(name, file.draft.text); !done) {
            return done;
        }
        file.before_clash.reset();
    }
    forget_unsaved_work();
    return {};
}

void Project::look_at_disk() {
    state_->look(DiskFolder::Care::by_size_and_time);
}

std::vector<Project::Clash> Project::clashes() const {
    std::vector<Clash> found;
    for (const auto& [name, file] : state_->files) {
        if (state_->is_clash(name, file)) {
            const SharedText theirs = state_->disk.text(name);
            found.push_back({name, theirs ? std::optional(*theirs) : std::nullopt});
        }
    }
    return found;
}

Result<> Project::settle(const std::string& file, Keep keep) {
    const auto found = state_->files.find(file);
    if (found == state_->files.end() || !state_->is_clash(file, found->second)) {
        return Error{file + " has not changed both here and on the disk"};
    }
    if (keep == Keep::mine) {
        found->second.is_overruled = true;
    } else {
        state_->take_step("Reload " + file, {{file, {state_->disk.text(file), found->second.edition}}});
    }
    return {};
}

Result<> Project::keep_for_recovery() {
    State& state = *state_;
    UnsavedWork work;
    for (const std::string& name : unsaved()) {
        const DraftStanding& file = state.files.at(name);
        work[name] = {file.draft.text, state.disk.text(name),
                      state.lacks_outside_change(name, file) && !file.is_set_aside};
    }
    if (state.recovery_folder.empty() || work == state.kept) {
        return {};
    }
    if (work.empty()) {
        forget_unsaved_work();
        return {};
    }
    if (!state.own_recovery) {
        Result<RecoveryFile> begun = RecoveryFile::begin(state.recovery_folder, state.real_folder);
        if (!begun) {
            return begun.error();
        }
        state.own_recovery = std::move(*begun);
    }
    Result<> written = state.own_recovery->write(work);
    if (written) {
        state.kept = std::move(work);
    }
    return written;
}

std::vector<std::string> Project::recoverable() const {
    std::vector<std::string> names;
    if (!state_->left_behind.empty()) {
        for (const auto& [name, file] : state_->left_behind.back().second) {
            names.push_back(name);
        }
    }
    return names;
}

Result<> Project::recover() {
    State& state = *state_;
    if (state.left_behind.empty()) {
        return Error{"there is no unsaved work to recover"};
    }
    state.look(DiskFolder::Care::by_bytes);
    FileVersions versions;
    for (const auto& [name, left] : state.left_behind.back().second) {
        DraftStanding& file = state.files[name];
        const bool is_current = !left.lacks_outside_change && same_text(left.saved, state.disk.text(name));
        versions[name] = {left.mine, is_current ? file.edition : ++state.last_edition};
        file.is_overruled = file.is_overruled && is_current;
    }
    state.take_step("Recover unsaved work", versions);
    // The old file goes only once the work is safe in this editor's own.
    if (Result<> kept = keep_for_recovery(); !kept) {
        state.left_behind.pop_back();
        return kept;
    }
    return discard_recoverable();
}

Result<> Project::discard_recoverable() {
    if (state_->left_behind.empty()) {
        return {};
    }
    Result<> removed = state_->left_behind.back().first.remove();
    state_->left_behind.pop_back();
    return removed;
}

void Project::forget_unsaved_work() {
    if (state_->own_recovery) {
        static_cast<void>(state_->own_recovery->remove());
    }
    state_->own_recovery.reset();
    state_->kept.clear();
}

}  // namespace enfilade::editor
