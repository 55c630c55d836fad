#include "enfilade/cli/run.hpp"

int main(int argc, char** argv) {
    return enfilade::run(argc, argv, enfilade::standard_features());
}
