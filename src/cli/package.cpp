#include <algorithm>
#include <cstdlib>
#include <format>
#include <ostream>

#include "cli/package_archive.hpp"
#include "cli/package_games.hpp"
#include "cli/package_program.hpp"
#include "cli/progress.hpp"
#include "cli/subcommand.hpp"
#include "content/json.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "world/durable.hpp"

namespace enfilade {
namespace {

/// A temporary folder, which goes with the object.
class Staging {
public:
    Staging() {
        std::string name = (std::filesystem::temp_directory_path() / "enfilade-package-XXXXXX").string();
        if (mkdtemp(name.data()) == nullptr) {
            throw std::filesystem::filesystem_error("", name, {errno, std::generic_category()});
        }
        path_ = std::filesystem::canonical(name);
    }
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;
    ~Staging() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// By its path in the archive, each file or link on the disk that goes there.
using PackingList = std::map<std::string, std::filesystem::path>;

void list_folder(PackingList& list, const std::string& name, const std::filesystem::path& folder) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_symlink() || entry.is_regular_file()) {
            list[name + "/" + entry.path().lexically_relative(folder).string()] = entry.path();
        }
    }
}

Result<> add_listed(TarArchive& archive, const std::string& top, const PackingList& list) {
    ProgressBar bar(static_cast<Tick>(list.size()));
    Tick done = 0;
    for (const auto& [name, file] : list) {
        if (is_symlink(file)) {
            archive.add_link(top + name, read_symlink(file).string());
        } else if (const Result<Bytes> bytes = read_file(file, std::size_t{1} << 31U)) {
            archive.add_file(top + name, *bytes);
        } else {
            return Error{name + ": " + bytes.error().message};
        }
        bar.reach(++done);
    }
    return {};
}

std::string launcher_of(const GameInfo& game) {
    const bool is_taken = game.id == "bin" || game.id == "lib" || game.id == "share";
    return is_taken ? "play-" + game.id : game.id;
}

std::string note_for_players(const GameInfo& game) {
    return std::format(
        "{}\n\n"
        "To play, start ./{}. This folder may stand anywhere, and is never written to.\n"
        "It needs Linux on x86-64 with AVX2, glibc 2.34 or later, and OpenGL 4.1.\n"
        "Saves are kept in ~/.local/share/enfilade/{}, and settings in ~/.config/enfilade/{}.\n\n"
        "Made with Enfilade: see share/enfilade/LICENSE, and share/enfilade/licenses for its parts.\n",
        trimmed(game.title + " " + game.version), launcher_of(game), game.id, game.id);
}

class Package final : public Subcommand {
    void declare(Arguments& arguments, Context& context) override {
        arguments.about("Make a stand-alone archive of a game, with this program and all that it needs",
                        "enfilade package my_game --out my_game.tar.gz");
        arguments.text("DIR", "", folder_, "The game's folder (default: as --content)");
        arguments.text("--out", "FILE", out_, "The archive to write, a .tar.gz");
        arguments.require("--out");
        context.declare_overwrite(arguments);
    }

    Exit run(Context& context) override {
        if (!is_archive_name(*out_)) {
            return context.fail({*out_ + ": a package is a gzipped tar; end its name in .tar.gz"}, Exit::misused);
        }
        if (const Result<> allowed = context.may_create(out_); !allowed) {
            return context.fail(allowed.error());
        }
        if (folder_) {
            context.content = folder_;
        }
        const std::shared_ptr<const Game> game = context.load();
        if (!game) {
            return Exit::failed;
        }
        try {
            const Result<> made = make(game->content->game(), context);
            return made ? Exit::done : context.fail(made.error());
        } catch (const std::filesystem::filesystem_error& error) {
            return context.fail({"cannot make the package: " + error.path1().string() + ": " + error.code().message()});
        }
    }

    Result<> make(const GameInfo& game, Context& context) const {
        const std::filesystem::path libraries = shipped_files().parent_path().parent_path() / "lib" / "enfilade";
        if (!is_directory(libraries)) {
            return Error{"there are no libraries to carry at " + libraries.string() +
                         "; use an installed Enfilade, or one built with ENFILADE_PACKAGING"};
        }
        if (const auto licenses = shipped_files() / "licenses"; !is_directory(licenses)) {
            return Error{"the licences that a package must carry are not at " + licenses.string() +
                         "; in a checkout, ./run gathers them where there is apt"};
        }
        const Result<MovableProgram> program = movable_program();
        if (!program) {
            return program.error();
        }
        const Staging staging;
        const auto left_out = gather_game(context.features, context.content_folder(), staging.path(), *out_);
        if (!left_out) {
            return left_out.error();
        }
        PackingList list{{"share/enfilade/LICENSE", canonical(shipped_files() / "LICENSE")}};
        list_folder(list, "share/enfilade/licenses", shipped_files() / "licenses");
        list_folder(list, "share/enfilade/fonts", shipped_files() / "fonts");
        list_folder(list, "share/enfilade", staging.path());
        list_folder(list, "lib/enfilade", libraries);

        TarArchive archive;
        const std::string top = game.id + "/";
        const std::string note = note_for_players(game);
        archive.add_file(top + "README.txt", std::as_bytes(std::span(note)));
        archive.add_file(top + "bin/" + game.id, program->bytes, true);
        archive.add_link(top + launcher_of(game), "bin/" + game.id);
        if (Result<> added = add_listed(archive, top, list); !added) {
            return added;
        }
        const Bytes& bytes = archive.finish();
        if (Result<> written = write_durably(*out_, bytes); !written) {
            return written;
        }

        std::vector<std::string> needs = program->libraries;
        std::erase_if(needs, [&](const std::string& name) { return list.contains("lib/enfilade/" + name); });
        print(game, bytes.size(), *left_out, needs, context);
        return {};
    }

    void print(const GameInfo& game, std::size_t size, const std::vector<std::string>& left_out,
               const std::vector<std::string>& needs, Context& context) const {
        for (const std::string& file : left_out) {
            context.err << "left out: " << file << '\n';
        }
        for (const std::string& library : needs) {
            context.err << "warning: " << library << " is not carried, so players must have it installed\n";
        }
        const std::string launcher = game.id + "/" + launcher_of(game);
        if (context.json) {
            context.out << json_text({{"file", *out_},
                                      {"bytes", size},
                                      {"title", game.title},
                                      {"launcher", launcher},
                                      {"left_out", left_out},
                                      {"needs", needs}})
                        << '\n';
        } else {
            context.out << std::format("{}: {}, {:.1f} MB. Unpack it anywhere, and start {}\n", *out_, game.title,
                                       static_cast<double>(size) / 1e6, launcher);
        }
    }

    std::optional<std::string> folder_;
    std::optional<std::string> out_;
};

}  // namespace

std::unique_ptr<Subcommand> package_command() {
    return std::make_unique<Package>();
}

}  // namespace enfilade
