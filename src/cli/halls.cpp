#include "features/halls/halls.hpp"

#include <format>
#include <ostream>
#include <ranges>

#include "cli/subcommand.hpp"
#include "content/documents.hpp"
#include "content/markup.hpp"
#include "core/text.hpp"
#include "world/durable.hpp"
#include "world/scenery.hpp"

namespace enfilade {
namespace {

const char* word_for(HallPiece::Kind kind) {
    return std::array{"hall", "corner", "cap"}.at(static_cast<std::size_t>(kind));
}

/// North is up.
std::string plan_svg(const BuiltHalls& built, std::string_view title) {
    GroundRect all = built.pieces.front().floor;
    for (const HallPiece& piece : built.pieces) {
        all = {glm::min(all.min, piece.floor.min), glm::max(all.max, piece.floor.max)};
    }
    constexpr float scale = 10;
    const Vec2 size = glm::max(all.size() * scale + Vec2(60, 100), Vec2(420, 0));
    const auto on_paper = [&](Vec2 place) { return (place - all.min) * scale + Vec2(30, 70); };
    std::string svg = std::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" font-family="DejaVu Sans, sans-serif">)"
        "\n<rect width=\"{0:.0f}\" height=\"{1:.0f}\" fill=\"#fbfcfd\"/>\n",
        size.x, size.y);
    svg += svg_text({30, 30}, title, 18, "#1c2430") + svg_line({30, 48}, {30 + (10 * scale), 48}, "#1c2430") +
           svg_text({38 + (10 * scale), 52}, "10 m; north is up", 12, "#5a6675");
    for (const HallPiece& piece : built.pieces) {
        const Vec2 corner = on_paper(piece.floor.min);
        svg += std::format(
            "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\" fill=\"{}\" stroke=\"#5a6675\"/>\n",
            corner.x, corner.y, piece.floor.size().x * scale, piece.floor.size().y * scale,
            std::array{"#cfe3f3", "#f6dfb4", "#c9e6cf"}.at(static_cast<std::size_t>(piece.kind)));
        if (piece.kind == HallPiece::Kind::hall) {
            svg += svg_text(on_paper(piece.floor.centre()) + Vec2(0, 4), number_text(piece.width()), 11, "#1c2430",
                            R"(text-anchor="middle")");
        }
    }
    return svg + "</svg>\n";
}

void put_keys(const Json& table, std::string& text) {
    for (const auto& [key, value] : table.items()) {
        text += toml_key(key) + " = " + toml_value(value) + "\n";
    }
}

/// A game on top of this one, whose one level has every tile and prop as an object.
std::string halls_as_a_game(const Context& context, const Content& content, const HallPreset& preset,
                            const BuiltHalls& built) {
    std::error_code ignored;
    std::string text = "[game]\n";
    put_keys({{"id", "halls"},
              {"title", "Halls"},
              {"version", "0.1.0"},
              {"base", context.content ? std::filesystem::absolute(*context.content, ignored).string() : "enfilade"},
              {"first_level", "halls"}},
             text);
    text += "\n[level.halls]\n";
    put_keys({{"title", preset.title.empty() ? "Halls" : preset.title}}, text);
    if (preset.ambience) {
        put_keys({{"ambience", content[preset.ambience].name()}}, text);
    }
    text += "\n[level.halls.environment]\n";
    put_keys(json_of(preset.sky, &content), text);
    text += "\n[level.halls.objects]\n";
    if (const Vec2 start = built.pieces.front().floor.centre(); content.find<PrefabId>("player")) {
        Json player{{"prefab", "player"}};
        player.update(json_of(Transform{{start.x, 0, start.y}, facing(pi)}, &content));
        put_keys({{"player", player}}, text);
    }
    for (std::size_t piece = 0; piece < built.pieces.size(); ++piece) {
        text += "\n";
        for (int count = 0; const Placement& placement : built.placements[piece]) {
            Json object{{"prefab", placement.source->name()}};
            object.update(json_of(transform_of(placement), &content));
            for (const auto& part : placement.components) {
                object[std::string(part->type().name)] =
                    to_json(part->type(), Field{}, part->data(), &content, WithState::no);
            }
            if (placement.source->find<DensityArea>() != nullptr) {
                // What it strews is among the objects already.
                object["remove"] = {"density_area"};
            }
            put_keys({{std::format("{}_{}_{}", word_for(built.pieces[piece].kind), piece, ++count), object}}, text);
        }
    }
    return text;
}

class HallsCommand final : public Subcommand {
    void declare(Arguments& arguments, Context& context) override {
        arguments.about("Generate halls", "enfilade halls alley --widths narrow,wide,5.2 --plot alley.svg");
        arguments.text("preset", "PRESET", preset_, "Such as alley, forest or abandoned");
        arguments.require("preset");
        arguments.number("--seed", seed_, 0, std::numeric_limits<std::uint64_t>::max(), "(default: 1)");
        arguments.number("--halls", count_, 1, 2500, "How many (default: 6)");
        arguments.text("--widths", "W,W...", widths_, "In turn: narrow, normal, wide, extra_wide or metres");
        arguments.text("--plot", "SVG", plot_, "Draw their plan");
        arguments.text("--out", "DIR", folder_, "Write them as a game with one level, to play and edit");
        context.declare_overwrite(arguments);
    }

    Exit run(Context& context) override {
        const std::shared_ptr<const Game> game = context.load();
        if (!game) {
            return Exit::failed;
        }
        const Content& content = *game->content;
        const Result<Halls> halls = read_halls(content);
        if (!halls) {
            return context.fail(halls.error());
        }
        const BuiltHalls built = build_halls(content, *halls, seed_.value_or(1));
        if (const Result<> written = write(context, content, content[halls->preset], built); !written) {
            return context.fail(written.error());
        }
        print(built, context);
        return Exit::done;
    }

    /// As a level's own are read, so that the same is refused.
    Result<Halls> read_halls(const Content& content) const {
        Json given{{"preset", preset_.value_or("")}, {"count", count_.value_or(Halls().count)}};
        const std::string widths = widths_.value_or("normal");
        given["widths"] = Json::array();
        for (const auto piece : std::views::split(widths, ',')) {
            const std::string width(trimmed({piece.begin(), piece.end()}));
            const Json number = Json::parse(width, nullptr, false);
            given["widths"].push_back(number.is_number() ? number : Json(width));
        }
        const SourceFile source{"halls"};
        Halls halls;
        const Result<> bound = bind_document(node_of(given, source), content, type_of<Halls>(), &halls);
        return bound ? Result<Halls>(std::move(halls)) : bound.error();
    }

    Result<> write(const Context& context, const Content& content, const Definition& preset,
                   const BuiltHalls& built) const {
        const auto store = [](const std::filesystem::path& file, const std::string& text) {
            return write_durably(file, std::as_bytes(std::span(text)));
        };
        const std::filesystem::path level = std::filesystem::path(folder_.value_or("")) / "game.toml";
        std::error_code ignored;
        Result<> result = context.may_create(plot_);
        if (result && folder_ && (folder_->empty() || exists(level, ignored))) {
            result = context.may_create(folder_->empty() ? "" : level.string());
        }
        if (result && plot_) {
            result = store(*plot_, plan_svg(built, std::format("{}, seed {}", preset.name(), seed_.value_or(1))));
        }
        return result && folder_ ? store(level, halls_as_a_game(context, content, preset.get<HallPreset>(), built))
                                 : result;
    }

    static void print(const BuiltHalls& built, const Context& context) {
        Json pieces = Json::array();
        std::string table = "Piece   Heads   Width (m)  Length (m)  Middle (x, z)\n";
        for (const HallPiece& piece : built.pieces) {
            const char* kind = word_for(piece.kind);
            pieces.push_back({{"kind", kind},
                              {"min", json_of(piece.floor.min, nullptr)},
                              {"max", json_of(piece.floor.max, nullptr)}});
            const char* sideways = piece.out.x > 0 ? "east" : "west";
            table +=
                std::format("{:8}{:8}{:9.2f}{:12.2f}  {:.2f}, {:.2f}\n", kind, piece.out.x == 0 ? "south" : sideways,
                            piece.width(), piece.length(), piece.floor.centre().x, piece.floor.centre().y);
        }
        context.out << (context.json ? json_text({{"pieces", pieces}}) + "\n" : table);
    }

    std::optional<std::string> preset_;
    std::optional<std::uint64_t> seed_;
    std::optional<std::uint64_t> count_;
    std::optional<std::string> widths_;
    std::optional<std::string> plot_;
    std::optional<std::string> folder_;
};

}  // namespace

std::unique_ptr<Subcommand> halls_command() {
    return std::make_unique<HallsCommand>();
}

}  // namespace enfilade
