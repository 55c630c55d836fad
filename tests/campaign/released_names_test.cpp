#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "support/checkout.hpp"
#include "support/scene.hpp"
#include "world/world_state.hpp"

namespace enfilade::test {
namespace {

/// Every name that content or a save may use, by what it is a name within: "struct stats", "shipped ammo".
class NameList {
public:
    NameList(const Game& game, bool with_former) : with_former_(with_former) {
        for (const Vocabulary::Kind& kind : game.registry.kinds()) {
            for (const Field& part : kind.parts) {
                add_field("kind " + std::string(kind.name), part);
            }
            for (const Definition& definition : game.content->all(kind.name)) {
                add_name("shipped " + std::string(kind.name), definition.name(), definition.former_names());
            }
        }
        for (const auto& [family, members] : game.registry.families()) {
            for (const Type* member : members) {
                add_member("family " + std::string(family), *member);
            }
        }
        for (const Type* type : WorldState::types_in(game.registry)) {
            add_member("in worlds", *type);
        }
    }

    std::map<std::string, std::set<std::string>> groups;

private:
    void add_name(const std::string& group, std::string_view name, const auto& former_names) {
        groups[group].emplace(name);
        for (const auto& former : former_names) {
            if (with_former_ && !former.empty()) {
                groups[group].emplace(former);
            }
        }
    }

    void add_member(const std::string& group, const Type& type) {
        add_name(group, type.name, type.former_names);
        add_type(group, type);
    }

    void add_field(const std::string& group, const Field& field) {
        add_name(group, field.name, field.former_names);
        add_type(group + "." + std::string(field.name), field.type());
        for (const std::string_view former : with_former_ ? field.former_names : std::vector<std::string_view>()) {
            add_type(group + "." + std::string(former), field.type());
        }
    }

    /// An enum or a variant has no name of its own, and goes by its field's.
    void add_type(const std::string& field, const Type& type) {
        for (const Choice& choice : type.choices) {
            add_name(field, choice.name, std::array{choice.formerly});
        }
        for (const TypeOf alternative : type.alternatives) {
            add_member(field, alternative());
        }
        if (type.element != nullptr) {
            add_type(field, type.element());
        }
        if (type.form == Form::record && seen_.insert(&type).second) {
            std::vector<std::string_view> names = with_former_ ? type.former_names : std::vector<std::string_view>();
            names.push_back(type.name);
            for (const std::string_view name : names) {
                for (const Field& member : type.fields) {
                    add_field("struct " + std::string(name), member);
                }
            }
        }
    }

    bool with_former_;
    std::set<const Type*> seen_;
};

void write_names(const NameList& list, const std::filesystem::path& path) {
    std::ofstream file(path);
    for (const auto& [group, names] : list.groups) {
        file << group << ':';
        for (const std::string& name : names) {
            file << ' ' << name;
        }
        file << '\n';
    }
}

TEST(Names, ThoseWithAHyphenAreLeftToUsers) {
    const auto game = or_throw(load_game(standard_features(), shipped_files() / "content"));
    const NameList known(*game, true);
    for (const auto& [group, names] : known.groups) {
        EXPECT_THAT(names, testing::Each(testing::Not(testing::HasSubstr("-")))) << group;
    }
}

// A save passes over a field that it does not know, so opening old files would not show that one had been renamed.
TEST(StoredFiles, EveryReleasedKeyChoiceAndDefinitionIsStillKnown) {
    const auto game = or_throw(load_game(standard_features(), shipped_files() / "content"));
    if (const char* path = std::getenv("ENFILADE_WRITE_NAMES")) {
        write_names(NameList(*game, false), path);
    }
    NameList known(*game, true);
    std::ifstream file(checkout() / "tests/fixtures/names_1.txt");
    int count = 0;
    for (std::string group, line; std::getline(file, group, ':') && std::getline(file, line);) {
        std::istringstream names(line);
        for (std::string name; names >> name; ++count) {
            EXPECT_TRUE(known.groups[group].contains(name)) << group << " has lost " << name << "; use `formerly`";
        }
    }
    EXPECT_GT(count, 3000);
}

}  // namespace
}  // namespace enfilade::test
