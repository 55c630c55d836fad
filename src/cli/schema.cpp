#include <ostream>

#include "cli/subcommand.hpp"

namespace enfilade {
namespace {

class Schema final : public Subcommand {
    void declare(Arguments& arguments, Context& /*context*/) override {
        arguments.about("Print the JSON Schema of content files", "enfilade schema > content.schema.json");
    }

    Exit run(Context& context) override {
        context.out << json_schema(make_registry(context.features)) << '\n';
        return Exit::done;
    }
};

}  // namespace

std::unique_ptr<Subcommand> schema_command() {
    return std::make_unique<Schema>();
}

}  // namespace enfilade
