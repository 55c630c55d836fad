#include "enfilade/rules/turrets/autoloader.hpp"

#include <algorithm>

namespace enfilade {
namespace {

/// Less than this is what rounding left of a reload.
constexpr float as_good_as_loaded = 1e-4F;

}  // namespace

bool Autoloader::is_ready() const {
    return loading < as_good_as_loaded && belt.chambered();
}

Result<AmmoId> Autoloader::draw() {
    if (loading >= as_good_as_loaded) {
        return Error{"the next round is not in yet"};
    }
    Result<AmmoId> round = belt.draw();
    loading = round ? std::max(loading + reload, as_good_as_loaded) : loading;
    return round;
}

void Autoloader::advance(float seconds) {
    loading = loading < as_good_as_loaded ? 0 : std::max(loading - seconds, -reload);
}

void Autoloader::describe(Fields<Autoloader>& fields) {
    fields.call("autoloader", "Feeds a turret's gun from a belt.");
    fields.add("belt", &Autoloader::belt, "The rounds, which never run out.");
    fields.add("reload", &Autoloader::reload, "From one round to the next.").unit(Quantity::time).range(0.01, 600);
    fields.add("accepts", &Autoloader::accepts, "The rounds that a player may put on the belt.");
    fields.add("most_slots", &Autoloader::most_slots, "How long a player may make the belt.").range(1, longest_belt);
    fields.add("loading", &Autoloader::loading, "Until the next round is in.")
        .unit(Quantity::time)
        .range(-601, 601)
        .state();
}

}  // namespace enfilade
