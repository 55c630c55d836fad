#include <ostream>

#include "cli/range_card.hpp"
#include "cli/subcommand.hpp"
#include "enfilade/features/bullets/bullets.hpp"
#include "world/durable.hpp"

namespace enfilade {
namespace {

class Range final : public Subcommand {
    void declare(Arguments& arguments, Context& context) override {
        arguments.about("Print a range card, flown by the same step as bullets in a world",
                        "enfilade range sniper_308 --zero 200 --wind 0,0,4 --twist 10in --to 1000 --step 50\n"
                        "A bare number is in kg, m, m/s, degrees, °C or hPa; 175gr, 2600fps and 100yd work too.");
        arguments.text("AMMO", "", ammo_, "An [ammo.NAME] of the game; without one, give --bc, --mass and --velocity");
        arguments.text("--drag", "MODEL|FILE", flags_.drag,
                       "G1 (default), G2, G5, G6, G7, G8, GI, GS, RA4, or a CSV file with the columns mach and cd");
        arguments.text("--bc", "NUMBER", flags_.bc,
                       "Ballistic coefficient in lb/in²; with none, a drag file is the bullet's own");
        arguments.text("--mass", "MASS", flags_.mass, "Of the bullet");
        arguments.text("--diameter", "LENGTH", flags_.diameter, "Of the bullet");
        arguments.text("--length", "LENGTH", flags_.length, "Of the bullet");
        arguments.text("--velocity", "SPEED", flags_.velocity, "At the muzzle");
        arguments.text("--twist", "LENGTH", flags_.twist,
                       "One turn of the rifling, negative if left-handed (default: 0, no spin drift)");
        arguments.text("--sight-height", "LENGTH", flags_.sight_height, "Above the bore (default: 50mm)");
        arguments.text(
            "--zero", "RANGE", flags_.zero,
            "Where a level shot in still air meets the line of sight (default: 100, or 25 for short ranges)");
        arguments.text("--elevation", "ANGLE", flags_.elevation, "Of the bore above the line of sight");
        arguments.text("--look-angle", "ANGLE", flags_.look_angle, "Of the line of sight above level (default: 0)");
        arguments.text("--wind", "DOWNRANGE,UP,RIGHT", flags_.wind, "The air's velocity; a headwind is negative");
        arguments.text("--temperature", "DEGREES", flags_.temperature, "Of the air (default: 15)");
        arguments.text("--pressure", "HPA", flags_.pressure, "Absolute, at the muzzle (default: 1013.25)");
        arguments.text("--humidity", "SHARE", flags_.humidity, "From 0 to 1, or with % (default: 0)");
        arguments.text("--at", "R,R...", flags_.at, "The ranges to list, along the line of sight");
        arguments.text("--to", "RANGE", flags_.to, "The last range (default: to suit the bullet, 1000 at most)");
        arguments.text("--step", "RANGE", flags_.step, "Between ranges, from 0 (default: a tenth of --to)");
        arguments.flag("--csv", csv_, "Print the rows as CSV");
        arguments.text("--plot", "SVG", plot_, "Also draw the card into this file");
        context.declare_overwrite(arguments);
        arguments.exclude("--zero", "--elevation");
        arguments.exclude("--at", "--to");
        arguments.exclude("--at", "--step");
    }

    Exit run(Context& context) override {
        if (csv_ && context.json) {
            return context.fail({"--csv excludes --json"}, Exit::misused);
        }
        if (!ammo_ && (!flags_.mass || !flags_.velocity)) {
            return context.fail({"name an AMMO, or describe a bullet with --drag, --bc, --mass and --velocity\n"
                                 "See: enfilade range --help"},
                                Exit::misused);
        }
        if (const Result<> free = context.may_create(plot_); !free) {
            return context.fail(free.error());
        }
        std::string title = "Range card";
        std::optional<Flight> flight;
        if (ammo_) {
            const std::shared_ptr<const Game> game = context.load();
            if (!game) {
                return Exit::failed;
            }
            const Result<AmmoId> id = game->content->find<AmmoId>(*ammo_);
            if (!id) {
                return context.fail(id.error());
            }
            const Definition& ammo = (*game->content)[*id];
            const std::string& shown = ammo.get<AmmoInfo>().title;
            title = shown.empty() ? ammo.name() : shown + " (" + ammo.name() + ")";
            flight = ammo.get<Flight>();
        }
        const Result<RangeCard> card = make_range_card(flags_, title, flight);
        if (!card) {
            return context.fail(card.error());
        }
        if (plot_) {
            const std::string svg = card_svg(*card);
            if (const Result<> written = write_durably(*plot_, std::as_bytes(std::span(svg))); !written) {
                return context.fail(written.error());
            }
        }
        context.out << (context.json ? card_json(*card) : csv_ ? card_csv(*card) : card_table(*card));
        return Exit::done;
    }

    std::optional<std::string> ammo_;
    RangeFlags flags_;
    bool csv_ = false;
    std::optional<std::string> plot_;
};

}  // namespace

std::unique_ptr<Subcommand> range_command() {
    return std::make_unique<Range>();
}

}  // namespace enfilade
