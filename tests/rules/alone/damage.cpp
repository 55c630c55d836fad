#include "enfilade/rules/damage/damage.hpp"

int main() {
    return enfilade::resolve({.amount = 30}, {}, 10, {})->amount == 20 ? 0 : 1;
}
