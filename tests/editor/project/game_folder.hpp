#pragma once

#include <gmock/gmock.h>

#include "editor/project/project.hpp"
#include "support/scratch.hpp"

namespace enfilade::editor {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using FileTexts = std::map<std::string, std::string>;

/// Hidden ones too.
inline FileTexts files_in(const std::filesystem::path& folder) {
    FileTexts files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) {
            std::ostringstream text;
            text << std::ifstream(entry.path(), std::ios::binary).rdbuf();
            files[entry.path().lexically_relative(folder).string()] = text.str();
        }
    }
    return files;
}

inline FileTexts drafts_of(const Project& project) {
    FileTexts files;
    for (const auto& [name, text] : project.drafts()) {
        files[name] = *text;
    }
    return files;
}

inline Result<> set_in(Project& project, const KeyPath& path, const Json& value) {
    return project.edit("Set", [&](Project::Edit& edit) { return edit.set(path, value); });
}

inline Json get_from(Project& project, const KeyPath& path) {
    Json found;
    EXPECT_TRUE(project.edit("Get", [&](Project::Edit& edit) {
        found = edit.get(path);
        return Result<>();
    }));
    return found;
}

/// A game's folder, and a place for its unsaved work.
struct GameFolder {
    explicit GameFolder(const FileTexts& files) {
        for (const auto& [name, text] : files) {
            game.write(name, text);
        }
    }

    Project open() const { return *Project::open(game.path(), {.recovery_folder = store / "unsaved"}); }

    test::Scratch game;
    test::Scratch store;
};

inline const KeyPath tin_mass{"prefab", "tin", "mass"};

inline std::string tin_of(int mass) {
    return "[prefab.tin]\nmass = " + std::to_string(mass) + "  # größe\n";
}

}  // namespace enfilade::editor
