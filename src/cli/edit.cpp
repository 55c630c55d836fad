#include "cli/running.hpp"
#include "editor/editor.hpp"

namespace enfilade {
namespace {

class Edit final : public Subcommand {
    void declare(Arguments& arguments, Context& /*context*/) override {
        arguments.about("Edit a game's levels and definitions", "enfilade edit yard --content my_game");
        arguments.text("level", "LEVEL", level_, "The level to open (default: the game's first)");
        screen_.declare_picture(arguments);
    }

    Exit run(Context& context) override {
        const Result<ScreenOptions> screen = screen_.options();
        if (!screen) {
            return context.fail(screen.error(), Exit::misused);
        }
        Result<editor::Editor> editor = editor::Editor::open(
            context.features, {context.content_folder(), !context.content, level_.value_or(""), *screen});
        if (!editor) {
            return context.fail(editor.error());
        }
        while (editor->frame()) {
        }
        if (context.json) {
            print(Json::object(), context);
        }
        return Exit::done;
    }

    std::optional<std::string> level_;
    ScreenArguments screen_{.default_size = {1440, 860}};
};

}  // namespace

std::unique_ptr<Subcommand> edit_command() {
    return std::make_unique<Edit>();
}

}  // namespace enfilade
