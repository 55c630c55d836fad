#pragma once

#include "content/catalogue.hpp"

namespace enfilade::editor {

/// A game's folder while it is edited: the text of each TOML file, what has been done to them, and what the disk holds.
/// It knows TOML, and nothing of what the values mean.
class Project {
public:
    /// One step of the history, as it is made. Each call sees what the ones before it did.
    class Edit {
    public:
        virtual ~Edit() = default;

        /// As the folder's files have it together, or null.
        [[nodiscard]] virtual Json get(const KeyPath& path) const = 0;
        /// Null erases. Only what differs is rewritten, in the file that has it. What is new goes beside its nearest
        /// kin, and a new definition into a file named for its kind.
        virtual Result<> set(const KeyPath& path, const Json& value) = 0;
        /// Changes the last key of the path, wherever it is written, and nothing else.
        virtual Result<> rename(const KeyPath& path, const std::string& key) = 0;
    };

    /// A file that has changed both here and on the disk.
    struct Clash {
        std::string file;
        /// Unset if it has been deleted there.
        std::optional<std::string> theirs;
    };
    enum class Keep { mine, theirs };

    struct Options {
        /// It is never written to, and refuses every edit. So does a folder within the program's own files, or one that
        /// cannot be written.
        bool installed = false;
        /// Where unsaved work is kept, outside the game's folder. Empty: nowhere.
        std::filesystem::path recovery_folder;
    };

    static Result<Project> open(const std::filesystem::path& folder, const Options& options);
    Project(Project&&) noexcept;
    Project& operator=(Project&&) noexcept;
    ~Project();

    [[nodiscard]] const std::filesystem::path& folder() const;
    [[nodiscard]] bool is_installed() const;
    [[nodiscard]] const Drafts& drafts() const;
    /// Rises whenever the drafts change.
    [[nodiscard]] std::uint64_t revision() const;

    /// All of the work or none of it. One that changes nothing is no step. `label` is for the menu: "Move crate".
    Result<> edit(const std::string& label, const std::function<Result<>(Edit&)>& work);
    /// Empty if there is no such step.
    [[nodiscard]] std::string undo_label() const;
    [[nodiscard]] std::string redo_label() const;
    Result<> undo();
    Result<> redo();

    /// The files that differ from the disk, by their paths within the folder.
    [[nodiscard]] std::vector<std::string> unsaved() const;
    /// Writes those, and no others. It looks at the disk first, and writes nothing while there is a clash.
    Result<> save();

    /// Takes up what has changed on the disk, as one step of the history. A file that has unsaved work becomes a clash.
    void look_at_disk();
    [[nodiscard]] std::vector<Clash> clashes() const;
    /// Either way the other text is not lost: theirs is set aside in a hidden file when mine is saved over it, and mine
    /// comes back by undo.
    Result<> settle(const std::string& file, Keep keep);

    /// Keeps the unsaved work in the recovery folder, if it has changed since the last call.
    Result<> keep_for_recovery();
    /// The files of which an editor that has ended left unsaved work.
    [[nodiscard]] std::vector<std::string> recoverable() const;
    /// Takes that work up as one step. A file that has changed on the disk since becomes a clash.
    Result<> recover();
    Result<> discard_recoverable();
    /// For a clean end, at which the designer has saved the work or given it up.
    void forget_unsaved_work();

private:
    struct State;
    explicit Project(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Makes a game in a folder that is new or empty, with another as its base. Its id comes from the folder's name.
Result<> found_game(const std::filesystem::path& folder, const std::string& title, const std::filesystem::path& base);

}  // namespace enfilade::editor
