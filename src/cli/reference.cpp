#include "content/reference.hpp"

#include <ostream>

#include "cli/subcommand.hpp"
#include "content/json.hpp"
#include "core/text.hpp"
#include "world/durable.hpp"
#include "world/logged_events.hpp"

namespace enfilade {
namespace {

class ReferenceCommand final : public Subcommand {
    using Pages = std::map<std::string, std::string>;

    void declare(Arguments& arguments, Context& context) override {
        arguments.about("Print the reference of content keys, as Markdown", "enfilade reference weapon");
        arguments.text("PAGE", "", page_, "A kind, or another page that the index names (default: the index)");
        arguments.text("--out", "DIR", folder_, "Write all pages into this folder");
        arguments.exclude("--out", "PAGE");
        context.declare_overwrite(arguments);
    }

    Exit run(Context& context) override {
        const Registry registry = make_registry(context.features);
        const Pages pages = reference_pages(registry, logged_events_of(registry));
        const Result<> done = folder_ ? write(pages, *folder_, context) : print(pages, context);
        return done ? Exit::done : context.fail(done.error());
    }

    Result<> print(const Pages& pages, const Context& context) const {
        const std::string name = page_.value_or("README");
        const auto page = pages.find(name.ends_with(".md") ? name : name + ".md");
        if (page == pages.end()) {
            std::vector<std::string_view> known;
            for (const auto& [file, text] : pages) {
                known.push_back(std::string_view(file).substr(0, file.rfind('.')));
            }
            return Error{"there is no page " + in_quotes(name) + suggest(name, known)};
        }
        context.out << (context.json ? json_text({{"page", page->first}, {"text", page->second}}) + "\n"
                                     : page->second);
        return {};
    }

    static Result<> write(const Pages& pages, const std::filesystem::path& folder, const Context& context) {
        if (folder.empty()) {
            return Error{"--out needs the name of a folder"};
        }
        Json files = Json::array();
        for (const auto& [name, text] : pages) {
            std::error_code ignored;
            if (Result<> free = exists(folder, ignored) ? context.may_create((folder / name).string()) : Result<>();
                !free) {
                return free;
            }
            files.push_back(name);
        }
        for (const auto& [name, text] : pages) {
            if (Result<> written = write_durably(folder / name, std::as_bytes(std::span(text))); !written) {
                return written;
            }
        }
        context.out << (context.json ? json_text({{"files", files}}) : "Start at " + (folder / "README.md").string())
                    << '\n';
        return {};
    }

    std::optional<std::string> page_;
    std::optional<std::string> folder_;
};

}  // namespace

std::unique_ptr<Subcommand> reference_command() {
    return std::make_unique<ReferenceCommand>();
}

}  // namespace enfilade
