#include "content/load_cache.hpp"

#include <thread>

#include <gmock/gmock.h>

#include "content/catalogue.hpp"
#include "content/models/model_kind.hpp"
#include "content/sample_gltf.hpp"
#include "enfilade/content/model.hpp"

namespace enfilade::test {
namespace {

class Reloading : public testing::Test {
protected:
    Reloading() {
        vocabulary.kind("level", "A level.");
        add_models(vocabulary);
        folder.write("base/a.toml", "[model.post]\nparts = [{ shape = 'box', size = [1, 2, 1] }]");
        folder.write("base/game.toml", "[game]");
        folder.write("game/unread.toml", "");
        draft("game.toml", "[game]\nid = 'a'\ntitle = 'A'\nfirst_level = 'a'\nbase = '../base'\n[level.a]");
    }

    void draft(const std::string& name, const std::string& text) {
        drafts[name] = std::make_shared<const std::string>(text);
    }

    /// Also checks that the cache makes no difference.
    LoadedContent load() {
        const LoadedContent fresh = load_drafted_content(vocabulary, folder / "game", drafts);
        LoadedContent loaded = load_drafted_content(vocabulary, folder / "game", drafts, &cache);
        EXPECT_EQ(loaded.problems, fresh.problems);
        EXPECT_EQ(loaded.content ? loaded.content->hash() : 0, fresh.content ? fresh.content->hash() : 0);
        return loaded;
    }

    static const Model* model_in(const LoadedContent& loaded, std::string_view name) {
        return (*loaded.content)[*loaded.content->find<ModelId>(name)].prepared<Model>();
    }

    static float top_of(const LoadedContent& loaded, std::string_view name) {
        return extent_of(*model_in(loaded, name)).max.y;
    }

    Vocabulary vocabulary;
    Scratch folder;
    Drafts drafts;
    LoadCache cache;
};

TEST_F(Reloading, KeepsWhatIsUnchangedAndFollowsEveryEdit) {
    draft("b.toml", "model.mast = { extends = 'post', scale = 3 }");
    const LoadedContent first = load();
    const auto parsed = cache.files.find(folder / "game/game.toml");
    ASSERT_NE(parsed, nullptr);

    draft("b.toml", "model.mast = { extends = 'post', scale = 4 }");
    const LoadedContent second = load();
    EXPECT_EQ(cache.files.find(folder / "game/game.toml"), parsed);
    EXPECT_EQ(model_in(second, "post"), model_in(first, "post"));
    EXPECT_EQ(top_of(first, "mast"), 3);
    EXPECT_EQ(top_of(second, "mast"), 4);

    folder.write("base/a.toml", "[model.post]\nparts = [{ shape = 'box', size = [1, 4, 1] }]");
    EXPECT_EQ(top_of(load(), "mast"), 8);
}

TEST_F(Reloading, WhatOneFileAddsToAnothersTableGoesWithIt) {
    draft("b.toml", "model.mast.extends = 'post'");
    draft("c.toml", "model.mast.scale = 5");
    EXPECT_EQ(top_of(load(), "mast"), 5);
    drafts.erase("c.toml");
    EXPECT_EQ(top_of(load(), "mast"), 1);
}

TEST_F(Reloading, ReportsAProblemEveryTime) {
    for (const std::string& text :
         {std::string("model.a ="), std::string("model.a.without = ['lid']"),
          std::string("[model]\na = { extends = 'post', remove = ['lid'] }\nb.extends = 'a'\nc.extends = 'a'"),
          "model.a.parts = " + std::string(70, '[') + std::string(70, ']')}) {
        draft("b.toml", text);
        EXPECT_FALSE(load().problems.empty()) << text;
        EXPECT_FALSE(load().problems.empty()) << text;
    }
}

TEST_F(Reloading, BuildsAModelAgainWhenAFileThatItReadsChanges) {
    SampleGltf sample;
    sample.write(folder, "game/a.gltf");
    draft("b.toml", "model.a.file = 'a.gltf'");
    const LoadedContent first = load();
    EXPECT_EQ(model_in(load(), "a"), model_in(first, "a"));

    sample.buffer[0] ^= 1;
    sample.write(folder, "game/a.gltf");
    EXPECT_NE(model_in(load(), "a"), model_in(first, "a"));
    std::filesystem::remove(folder / "game/a.gltf.bin");
    EXPECT_FALSE(load().problems.empty());
}

TEST_F(Reloading, TwoThreadsShareOneCache) {
    const auto edit = [&](int first_scale) {
        Drafts own = drafts;
        for (int scale = first_scale; scale < first_scale + 20; ++scale) {
            own["b.toml"] = std::make_shared<const std::string>("model.post.scale = " + std::to_string(scale));
            const Catalogue catalogue(vocabulary, folder / "game", own, &cache);
            EXPECT_EQ(catalogue.find({"model", "post"})->whole["scale"], scale);
            EXPECT_EQ(top_of(load_drafted_content(vocabulary, folder / "game", own, &cache), "post"), scale);
        }
    };
    const std::jthread other(edit, 100);
    edit(1);
}

}  // namespace
}  // namespace enfilade::test
