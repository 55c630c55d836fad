#pragma once

#include <sstream>

#include <nlohmann/json.hpp>

#include "cli/subcommand.hpp"
#include "enfilade/cli/run.hpp"

namespace enfilade::test {

struct Printed {
    int status = 0;
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

/// Runs a command within this process.
inline Printed enfilade(std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream err;
    const Exit status = run_command(std::move(arguments), standard_features(), out, err);
    return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace enfilade::test
