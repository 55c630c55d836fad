#include "enfilade/content/load.hpp"

#include <algorithm>
#include <set>

#include <xxhash.h>

#include "content/catalogue.hpp"
#include "content/limits.hpp"
#include "content/merge.hpp"
#include "content/models/model_step.hpp"
#include "core/text.hpp"
#include "enfilade/content/model.hpp"

namespace enfilade {

/// Folders to content, in steps: name every definition, read each, prepare each, hash.
class Loader {
public:
    Loader(const Vocabulary& vocabulary, const std::filesystem::path& folder, std::span<const std::string> overrides,
           const Drafts* drafts, LoadCache* cache)
        : vocabulary_(vocabulary),
          cache_(cache),
          folders_(folder, overrides, report_, drafts, cache),
          inheritance_(vocabulary, folders_, *content_, report_),
          binder_(*content_, report_) {}

    static void name(const Vocabulary& vocabulary, Inheritance& inheritance, Report& report, Content& content) {
        content.families_ = vocabulary.families();
        for (const Vocabulary::Kind& kind : vocabulary.kinds()) {
            Content::Shelf& shelf = content.shelves_.emplace_back(Content::Shelf{kind.name});
            shelf.indices = name_all(inheritance.definitions(kind.name), inheritance, report, shelf.definitions);
        }
    }

    LoadedContent load() && {
        name(vocabulary_, inheritance_, report_, *content_);
        read_game();
        for (Content::Shelf& shelf : content_->shelves_) {
            read_all(*vocabulary_.find_kind(shelf.kind), inheritance_.definitions(shelf.kind), "extends",
                     shelf.definitions);
        }
        prepare();
        if (report_.count() > 0) {
            return {nullptr, std::move(report_).sorted()};
        }
        hash();
        return {std::move(content_), {}};
    }

private:
    struct Entry {
        std::string_view kind;
        Definition* definition;
        Node table;
    };

    static std::map<std::string, std::uint32_t, std::less<>> name_all(const LayersByName& all, Inheritance& inheritance,
                                                                      Report& report, std::vector<Definition>& into) {
        std::map<std::string, std::uint32_t, std::less<>> indices;
        for (const auto& [name, layers] : all) {
            const auto index = static_cast<std::uint32_t>(into.size());
            Definition& definition = into.emplace_back();
            definition.name_ = name;
            indices[name] = index;
            for (const Node* former : inheritance.former_names(layers)) {
                if (all.contains(former->text) || indices.try_emplace(former->text, index).first->second != index) {
                    report.add(former->place, "the name " + in_quotes(former->text) + " is still in use");
                }
                definition.former_names_.push_back(former->text);
            }
        }
        return indices;
    }

    void read_game() {
        if (inheritance_.game().empty()) {
            report_.add_absent(folders_.whole(),
                               "no TOML file here has a [game] table, with id, title and first_level");
            return;
        }
        Node table{.key = "game"};
        for (const Node* layer : inheritance_.game()) {
            // With its base's id, a game would share, and overwrite, its base's saves.
            if (layer->find("base") != nullptr) {
                table.erase("id");
                // Nor would it ever reach its own first level.
                if (layer->find("first_level") != nullptr) {
                    table.erase("boot");
                    table.erase("hub");
                }
            }
            merge(table, *layer, &type_of<GameInfo>());
        }
        binder_.bind(table, type_of<GameInfo>(), Field{}, &content_->game_);
    }

    void read_all(const Vocabulary::Kind& kind, const LayersByName& all, std::string_view parent_key,
                  std::vector<Definition>& definitions) {
        for (Definition& definition : definitions) {
            const Layers& layers = all.at(definition.name_);
            if (++definitions_ > limits::definitions) {
                report_.stop(layers.front()->key_place,
                             "the game has more than " + std::to_string(limits::definitions) +
                                 " definitions and objects, counting those that levels inherit");
            }
            if (report_.is_stopped()) {
                return;
            }
            read(kind, layers, parent_key, definition);
        }
    }

    void read(const Vocabulary::Kind& kind, const Layers& layers, std::string_view parent_key, Definition& definition) {
        const std::size_t before = report_.count();
        Flattened flat = inheritance_.flatten(kind, layers, parent_key);
        definition.parent_ = flat.parent;
        Binder::Keys keys{flat.table, {parent_key, "remove", "formerly"}};
        keys.known.reserve(2 * kind.parts.size());
        for (const Field& part : kind.parts) {
            if (Binder::is_left_out(keys, part)) {
                continue;
            }
            Value value(part.type());
            if (binder_.bind_field(keys, part, value.data())) {
                definition.parts_.push_back(std::move(value));
            }
        }
        definition.nested_.reserve(kind.nests.size());
        for (std::size_t i = 0; i < kind.nests.size(); ++i) {
            const Vocabulary::Nest& nest = kind.nests[i];
            keys.known.push_back(nest.key);
            std::vector<Definition>& inner = definition.nested_.emplace_back(nest.key, 0).second;
            name_all(flat.nested[i], inheritance_, report_, inner);
            read_all(*vocabulary_.find_kind(nest.kind), flat.nested[i], nest.kind, inner);
            // So that a step of the outer definition can point at a value of an inner one.
            Node& table = flat.table.put(Node{.key = std::string(nest.key), .key_place = flat.table.key_place});
            for (const auto& [name, inner_layers] : flat.nested[i]) {
                table.put(*inner_layers.back());
            }
        }
        const bool is_whole = report_.count() == before;
        binder_.report_unknown_keys(keys);
        if (is_whole) {
            entries_.push_back({kind.name, &definition, std::move(flat.table)});
        } else {
            faulty_.insert(&definition);
        }
    }

    void note_references(const Type& type, const void* value, const Definition& user) {
        if (type.form == Form::reference) {
            if (const auto index = static_cast<std::uint32_t>(type.integer(value)); index != no_index) {
                users_[&content_->at(type.name, index)].push_back(&user);
            }
        } else if (type.form == Form::map) {
            type.each(value, [&](const void* key, const void* element) {
                note_references(type.key(), key, user);
                note_references(type.element(), element, user);
            });
        } else if (type.form == Form::variant) {
            note_references(type.alternatives[type.count(value)](), type.at(value, 0), user);
        } else if (type.form == Form::open) {
            if (const Value* held = static_cast<const Held*>(value)->value.get()) {
                note_references(held->type(), held->data(), user);
            }
        } else if (type.element != nullptr) {
            for (std::size_t i = 0; i < type.count(value); ++i) {
                note_references(type.element(), type.at(value, i), user);
            }
        }
        for (const Field& field : type.fields) {
            note_references(field.type(), field.in(value), user);
        }
    }

    void find_users() {
        for (const Entry& each : entries_) {
            for (const Value& part : each.definition->parts_) {
                note_references(part.type(), part.data(), *each.definition);
            }
            for (const auto& [key, inner] : each.definition->nested_) {
                for (const Definition& one : inner) {
                    users_[&one].push_back(each.definition);
                }
            }
        }
    }

    /// Steps may trust what they read, so they skip a definition that has a problem or leads to one that has.
    void spread_faults() {
        if (spread_from_ == faulty_.size()) {
            return;
        }
        if (spread_from_ == 0) {
            find_users();
        }
        std::vector<const Definition*> open(faulty_.begin(), faulty_.end());
        while (!open.empty()) {
            const auto users = users_.extract(open.back());
            open.pop_back();
            if (users) {
                std::ranges::copy_if(users.mapped(), std::back_inserter(open),
                                     [&](const Definition* user) { return faulty_.insert(user).second; });
            }
        }
        spread_from_ = faulty_.size();
    }

    Result<Bytes> read_counted(std::string_view path) {
        if (asset_bytes_ > limits::asset_bytes) {
            return Error{"the game reads too much"};
        }
        Result<Bytes> bytes = folders_.read(path);
        if (bytes) {
            asset_bytes_ += bytes->size();
            content_->hash_ = XXH3_64bits_withSeed(bytes->data(), bytes->size(), content_->hash_);
        }
        return bytes;
    }

    void weigh(const Model& model) {
        std::set<const Image*> textures;
        for (const Model::Piece& piece : model.pieces) {
            mesh_bytes_ += std::span(piece.mesh.vertices).size_bytes() + std::span(piece.mesh.indices).size_bytes() +
                           std::span(piece.mesh.weights).size_bytes();
            texture_bytes_ +=
                piece.texture && textures.insert(piece.texture.get()).second ? piece.texture->rgba.size() : 0;
        }
        for (const AnimationClip& clip : model.clips) {
            for (const BoneTrack& track : clip.tracks) {
                mesh_bytes_ += std::span(track.times).size_bytes() + std::span(track.values).size_bytes();
            }
        }
    }

    /// A small file can have many heirs, each of which reads and builds all that its parent does.
    void check_weight(const Entry& latest) {
        const auto check = [&](std::size_t bytes, std::size_t limit, std::string_view what) {
            if (bytes > limit) {
                report_.stop(latest.table.key_place, "with this, the game has more than " +
                                                         limits::in_mebibytes(limit) + " of " + std::string(what) +
                                                         ", counting each use");
            }
        };
        check(asset_bytes_, limits::asset_bytes, "model, image and sound files");
        check(mesh_bytes_, limits::mesh_bytes, "meshes and clips");
        check(texture_bytes_, limits::texture_bytes, "textures");
    }

    static PreparedWork::File file_read(std::string_view path, const Result<Bytes>& bytes) {
        return {std::string(path), bytes ? XXH3_64bits(bytes->data(), bytes->size()) : 0};
    }

    /// Takes over earlier work, if it was made from the same parts and files.
    bool reuse(const PreparedWork& work, Definition& definition) {
        const std::uint64_t hash_before = content_->hash_;
        const std::size_t bytes_before = asset_bytes_;
        const auto is_same = [](const Value& a, const Value& b) {
            return &a.type() == &b.type() && identical(a.type(), a.data(), b.data());
        };
        const auto is_unchanged = [&](const PreparedWork::File& file) {
            return file_read(file.path, read_counted(file.path)).hash == file.hash;
        };
        if (!std::ranges::equal(work.parts, definition.parts_, is_same) ||
            !std::ranges::all_of(work.files, is_unchanged)) {
            content_->hash_ = hash_before;
            asset_bytes_ = bytes_before;
            return false;
        }
        definition.prepared_.insert(definition.prepared_.end(), work.kept.begin(), work.kept.end());
        return true;
    }

    /// `earlier` is for a step that looks at nothing but the definition's parts and files.
    Faults run(const Vocabulary::Step& step, Definition& definition, LatestByName<PreparedWork>* earlier) {
        if (const auto work = earlier != nullptr ? earlier->find(definition.name_) : nullptr;
            work && reuse(*work, definition)) {
            return {};
        }
        PreparedWork work;
        const Preparation::FileReader reader = [this, &work](std::string_view path) {
            Result<Bytes> bytes = read_counted(path);
            work.files.push_back(file_read(path, bytes));
            return bytes;
        };
        const std::ptrdiff_t kept_before = std::ssize(definition.prepared_);
        Faults faults;
        Preparation preparation(*content_, definition, reader, faults);
        step.run(preparation);
        if (earlier != nullptr && faults.empty()) {
            for (const Value& part : definition.parts_) {
                work.parts.emplace_back(part.type(), part.data());
            }
            work.kept.assign(definition.prepared_.begin() + kept_before, definition.prepared_.end());
            earlier->put(definition.name_, std::make_shared<const PreparedWork>(std::move(work)));
        }
        return faults;
    }

    void prepare(const Vocabulary::Step& step, const Entry& entry) {
        const bool is_model = step.run == prepare_model;
        const Faults faults = run(step, *entry.definition, cache_ != nullptr && is_model ? &cache_->models : nullptr);
        if (const Model* model = is_model ? entry.definition->prepared<Model>() : nullptr) {
            weigh(*model);
        }
        check_weight(entry);
        binder_.report(entry.table, faults);
        if (!faults.empty()) {
            faulty_.insert(entry.definition);
        }
    }

    void prepare() {
        std::map<std::string_view, std::vector<const Entry*>> by_kind;
        for (const Entry& each : entries_) {
            by_kind[each.kind].push_back(&each);
        }
        for (const Vocabulary::Step& step : vocabulary_.steps()) {
            if (report_.is_stopped()) {
                return;
            }
            spread_faults();
            for (const Entry* each : by_kind[step.kind]) {
                if (!report_.is_stopped() && !faulty_.contains(each->definition)) {
                    prepare(step, *each);
                }
            }
        }
    }

    void hash() {
        Encoder encoder(content_.get());
        encoder.write(content_->game_.id);
        for (const Entry& each : entries_) {
            encoder.write(each.definition->name_);
            for (const Value& part : each.definition->parts_) {
                encoder.write(part.type(), part.data());
            }
        }
        content_->hash_ = XXH3_64bits_withSeed(encoder.bytes().data(), encoder.bytes().size(), content_->hash_);
    }

    const Vocabulary& vocabulary_;
    LoadCache* cache_;
    Report report_;
    std::shared_ptr<Content> content_ = std::make_shared<Content>();
    Folders folders_;
    Inheritance inheritance_;
    Binder binder_;
    /// The definitions that were read without a problem.
    std::vector<Entry> entries_;
    std::set<const Definition*> faulty_;
    /// How many were faulty when faults were last spread.
    std::size_t spread_from_ = 0;
    /// Those that refer to each definition, or hold it. It is made when there is a fault to spread.
    std::map<const Definition*, std::vector<const Definition*>> users_;
    std::size_t definitions_ = 0;
    std::size_t asset_bytes_ = 0;
    std::size_t mesh_bytes_ = 0;
    std::size_t texture_bytes_ = 0;
};

LoadedContent load_content(const Vocabulary& vocabulary, const std::filesystem::path& folder,
                           std::span<const std::string> overrides) {
    return Loader(vocabulary, folder, overrides, nullptr, nullptr).load();
}

LoadedContent load_drafted_content(const Vocabulary& vocabulary, const std::filesystem::path& folder,
                                   const Drafts& drafts, LoadCache* cache) {
    return Loader(vocabulary, folder, {}, &drafts, cache).load();
}

void name_definitions(const Vocabulary& vocabulary, Inheritance& inheritance, Report& report, Content& into) {
    Loader::name(vocabulary, inheritance, report, into);
}

}  // namespace enfilade
