#pragma once

#include <span>

#include "enfilade/core/codec.hpp"

namespace enfilade {

using LevelId = Ref<"level">;

/// The `[game]` table.
struct GameInfo {
    std::string id;
    std::string title;
    std::string version;
    LevelId first_level;
    std::string base;
    // Each of these may be empty.
    Ref<"boot"> boot;
    LevelId hub;
    Ref<"tablet"> tablet;
    Ref<"difficulty"> difficulty;

    static void describe(Fields<GameInfo>& fields);
};

/// One `[kind.name]`, with all that it inherits filled in.
class Definition {
public:
    /// Without its kind.
    [[nodiscard]] const std::string& name() const { return name_; }
    /// Names under which earlier saves may know it.
    [[nodiscard]] std::span<const std::string> former_names() const { return former_names_; }
    /// The name of the definition that it inherits from, or nothing.
    [[nodiscard]] const std::string& parent() const { return parent_; }
    /// Every part that it has.
    [[nodiscard]] std::span<const Value> parts() const { return parts_; }
    /// In name order.
    [[nodiscard]] std::span<const Definition> nested(std::string_view key) const;

    /// The part of that type, or null. It lives as long as the content.
    [[nodiscard]] const void* find(const Type& type) const;
    template <class T>
    [[nodiscard]] const T* find() const {
        return static_cast<const T*>(find(type_of<T>()));
    }

    /// The part, or T's defaults if the definition has none.
    template <class T>
    [[nodiscard]] const T& get() const {
        static const T defaults{};
        const T* part = find<T>();
        return part != nullptr ? *part : defaults;
    }

    /// What a preparation step kept, such as a model's meshes, or null if none kept a T.
    template <class T>
    [[nodiscard]] const T* prepared() const {
        return static_cast<const T*>(find_prepared(&key_of<T>));
    }

private:
    friend class Preparation;
    friend class Loader;

    template <class T>
    static inline char key_of = 0;
    [[nodiscard]] const void* find_prepared(const void* key) const;

    std::string name_;
    std::string parent_;
    std::vector<std::string> former_names_;
    std::vector<Value> parts_;
    std::vector<std::pair<std::string_view, std::vector<Definition>>> nested_;
    std::vector<std::pair<const void*, std::shared_ptr<const void>>> prepared_;
};

/// A game's definitions, checked and unchanging. A `Ref` indexes those of its kind, which are in name order.
class Content : public Names {
public:
    /// The `[game]` table.
    [[nodiscard]] const GameInfo& game() const { return game_; }
    /// Changes with any value or file that the definitions use, but not with comments, order or how files are split.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// In name order, which is that of their indices. Empty for a kind that is not known.
    [[nodiscard]] std::span<const Definition> all(std::string_view kind) const;

    /// The reference must not be empty.
    template <KindName Name>
    [[nodiscard]] const Definition& operator[](Ref<Name> ref) const {
        return at(Ref<Name>::kind, ref.index);
    }

    /// `content.find<LevelId>("range")`. The error suggests a near name.
    template <class Id>
    Result<Id> find(std::string_view name) const {
        const std::optional<std::uint32_t> index = index_of(Id::kind, name);
        return index ? Result<Id>(Id{*index}) : Result<Id>(unknown(Id::kind, name));
    }
    /// Says that there is no such definition, and suggests a near name.
    [[nodiscard]] Error unknown(std::string_view kind, std::string_view name) const;

    /// These three are as in `Names`. The index must be that of a definition.
    [[nodiscard]] std::string_view name_of(std::string_view kind, std::uint32_t index) const override;
    [[nodiscard]] std::optional<std::uint32_t> index_of(std::string_view kind, std::string_view name) const override;
    [[nodiscard]] std::span<const Type* const> members_of(std::string_view family) const override;

private:
    friend class Loader;

    struct Shelf {
        std::string_view kind;
        std::vector<Definition> definitions;
        std::map<std::string, std::uint32_t, std::less<>> indices;
    };

    [[nodiscard]] const Shelf* shelf(std::string_view kind) const;
    [[nodiscard]] const Definition& at(std::string_view kind, std::uint32_t index) const;

    GameInfo game_;
    std::uint64_t hash_ = 0;
    std::vector<Shelf> shelves_;
    std::map<std::string_view, std::vector<const Type*>> families_;
};

/// What a step added by `Vocabulary::prepare` works with. The definition, and all that it refers to, is free of
/// problems so far.
class Preparation {
public:
    using FileReader = std::function<Result<Bytes>(std::string_view path)>;

    /// The loader makes it, for the length of one step.
    Preparation(const Content& content, Definition& definition, const FileReader& reader, Faults& faults)
        : content_(content), definition_(definition), reader_(reader), faults_(faults) {}

    /// All of it is read, but later steps have yet to run.
    [[nodiscard]] const Content& content() const { return content_; }
    /// The one that is being prepared.
    [[nodiscard]] const Definition& definition() const { return definition_; }

    /// Reports a problem at a key of the definition, such as "collider.fit", or at the nearest one that it has.
    void refuse(std::string path, std::string message) { faults_.push_back({std::move(path), std::move(message)}); }

    /// Reads a file by its path within the game's folder, or else within a base's. It then counts in the content hash.
    Result<Bytes> read(std::string_view path) const { return reader_(path); }

    /// Keeps a value for `Definition::prepared`.
    template <class T>
    void keep(T value) {
        definition_.prepared_.emplace_back(&Definition::key_of<T>, std::make_shared<const T>(std::move(value)));
    }

private:
    const Content& content_;
    Definition& definition_;
    const FileReader& reader_;
    Faults& faults_;
};

}  // namespace enfilade
