#include "editor/model/custody.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace enfilade::editor {
namespace {

namespace fs = std::filesystem;

std::string one_to_a_line(const std::vector<std::string>& files) {
    constexpr std::size_t most_listed = 10;
    std::string lines;
    for (std::size_t i = 0; i < std::min(files.size(), most_listed); ++i) {
        lines += "\n" + files[i];
    }
    return files.size() > most_listed ? lines + "\nand " + std::to_string(files.size() - most_listed) + " more" : lines;
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    std::error_code error;
    return home != nullptr && *home != '\0' ? fs::path(home) : fs::current_path(error);
}

}  // namespace

Custody::Custody(Workbench& bench, Project::Options options)
    : bench_(bench), options_(std::move(options)), kept_(bench.project.revision()) {
    bench.on_installed = [this] { offer_own_folder(); };
    bench.project.is_installed() ? offer_own_folder() : offer_recovery();
}

Custody::~Custody() {
    bench_.on_installed = nullptr;
}

void Custody::offer_recovery() {
    const std::vector<std::string> files = bench_.project.recoverable();
    if (files.empty()) {
        return;
    }
    bench_.dialogs.push_back({"Take back unsaved work?",
                              "The editor ended before these were saved:\n" + one_to_a_line(files),
                              {{"Take it back", [this](const auto&) { return bench_.project.recover(); }},
                               {"Throw it away", [this](const auto&) { return bench_.project.discard_recoverable(); }},
                               {"Ask me next time"}}});
}

Result<> Custody::move_to(const fs::path& folder) {
    std::error_code error;
    const bool is_a_game = fs::is_directory(folder, error) && fs::exists(folder / "game.toml", error);
    if (const Result<> founded =
            is_a_game ? Result<>() : found_game(folder, folder.filename().string(), bench_.project.folder());
        !founded) {
        return founded;
    }
    Result<Project> project = Project::open(folder, {.recovery_folder = options_.recovery_folder});
    if (!project) {
        return project.error();
    }
    if (project->is_installed()) {
        return Error{in_quotes(folder.string()) + " cannot be written to either."};
    }
    bench_.open(std::move(*project));
    kept_ = bench_.project.revision();
    bench_.tell("Now editing " + folder.string() + ". Next time: enfilade edit --content " +
                in_quotes(folder.string()));
    offer_recovery();
    return {};
}

void Custody::offer_own_folder() {
    const std::string title = "Start a game of your own?";
    if (std::ranges::find(bench_.dialogs, title, &Dialog::title) != bench_.dialogs.end()) {
        return;
    }
    const auto start = [this](const std::string& typed) -> Result<> {
        const std::string path(trimmed(typed));
        std::error_code error;
        const fs::path folder =
            fs::absolute(path.starts_with("~/") ? home_folder() / path.substr(2) : fs::path(path), error)
                .lexically_normal();
        return path.empty() ? Error{"Name a folder."} : move_to(folder.has_filename() ? folder : folder.parent_path());
    };
    bench_.dialogs.push_back(
        {title,
         "This content is installed, and is never written to. A new folder can be based on it: all "
         "of it is there to use and to change, and only your changes are kept in that folder.",
         {{"Use this folder", start}, {"Just look"}},
         (home_folder() / "my_game").string()});
}

void Custody::ask_about_clash() {
    const std::vector<Project::Clash> clashes = bench_.project.clashes();
    if (clashes.empty() || !bench_.dialogs.empty()) {
        return;
    }
    const std::string& file = clashes.front().file;
    const auto keep = [&](Project::Keep which) {
        return [this, file, which](const std::string& /*typed*/) { return bench_.project.settle(file, which); };
    };
    bench_.dialogs.push_back(
        {"Changed in two places",
         file + (clashes.front().theirs ? " has changed on the disk" : " has been deleted from the disk") +
             ", and has unsaved work here.\n\nIf you keep yours, the other is set aside in a hidden file beside it "
             "when you "
             "save. If you take the disk's, Undo brings yours back.",
         {{"Keep mine", keep(Project::Keep::mine)}, {"Take the disk's", keep(Project::Keep::theirs)}}});
    bench_.dialogs.back().needs_a_click = true;
}

void Custody::advance(float seconds) {
    if (may_leave_) {
        return;
    }
    until_looking_ -= seconds;
    if (until_looking_ <= 0) {
        until_looking_ = 0.5F;
        bench_.project.look_at_disk();
    }
    ask_about_clash();
    if (std::exchange(kept_, bench_.project.revision()) != bench_.project.revision()) {
        const std::string fault = bench_.project.keep_for_recovery().error().message;
        if (std::exchange(keeping_fault_, fault) != fault && !fault.empty()) {
            bench_.tell("Unsaved work would not survive a crash: " + fault, true);
        }
    }
}

Result<> Custody::save() {
    const std::size_t count = bench_.project.unsaved().size();
    Result<> saved = count == 0 ? Result<>() : bench_.project.save();
    if (!saved) {
        bench_.tell("Not saved: " + saved.error().message, true);
        return saved;
    }
    std::ignore = bench_.project.keep_for_recovery();
    bench_.tell(count == 0   ? "Nothing to save"
                : count == 1 ? "Saved 1 file"
                             : "Saved " + std::to_string(count) + " files");
    return saved;
}

void Custody::ask_to_leave() {
    const auto leave = [this](const std::string& /*typed*/) {
        bench_.project.forget_unsaved_work();
        may_leave_ = true;
        return Result<>();
    };
    const std::string title = "Save before quitting?";
    if (bench_.project.unsaved().empty()) {
        std::ignore = leave("");
    } else if (std::ranges::find(bench_.dialogs, title, &Dialog::title) == bench_.dialogs.end()) {
        const auto save_and_leave = [this, leave](const std::string& typed) {
            const Result<> saved = save();
            // A clash has a dialog of its own, which this one must make way for.
            return saved ? leave(typed) : bench_.project.clashes().empty() ? saved : Result<>();
        };
        bench_.dialogs.push_front({title,
                                   "These have unsaved work:\n" + one_to_a_line(bench_.project.unsaved()),
                                   {{"Save and quit", save_and_leave}, {"Quit without saving", leave}, {"Cancel"}}});
    }
}

}  // namespace enfilade::editor
