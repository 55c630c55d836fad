
#include <algorithm>

#include "enfilade/core/random.hpp"
#include "enfilade/world/objects.hpp"
#include "enfilade/world/solids.hpp"
#include "features/copies/census.hpp"
#include "features/each_feature.hpp"

namespace enfilade {
namespace {

struct Row {
    int count = 2;
    Vec3 step{1, 0, 0};

    static void describe(Fields<Row>& fields) {
        fields.call("row", "Repeats an object of a level in a line.");
        fields.add("count", &Row::count, "How many there are, with this one.").range(1, 1000).required();
        fields.add("step", &Row::step, "From each to the next, along the level's axes.")
            .unit(Quantity::length)
            .range(-1e4, 1e4);
        fields.check([](const Row& row, Faults& faults) {
            if (row.step == Vec3(0)) {
                faults.push_back({"step", "must not be zero, which would put every copy in one place"});
            }
        });
    }
};

struct Clearing {
    Vec2 centre{0};
    Vec2 size{1};

    static void describe(Fields<Clearing>& fields) {
        fields.call("clearing", "A rectangle that stays empty.");
        fields.add("centre", &Clearing::centre, "As [x, z] in the level.").unit(Quantity::length);
        fields.add("size", &Clearing::size, "Along X and Z.").unit(Quantity::length).range(0, 1e6).required();
    }
};

struct Scatter {
    std::vector<PrefabId> prefabs;
    int count = 10;
    Vec2 size{10};
    std::vector<Clearing> clearings;
    std::string ground;
    float least_scale = 1;
    float most_scale = 1;
    std::uint32_t seed = 0;

    static void describe(Fields<Scatter>& fields) {
        fields.call("scatter", "Strews prefabs, each turned at random, over a rectangle round an object of a level.");
        fields.add("prefabs", &Scatter::prefabs, "Each is as likely as the others.").required();
        fields.add("count", &Scatter::count, "How many places are drawn. Those in a clearing stay empty.")
            .range(0, 5000);
        fields.add("size", &Scatter::size, "Along the object's X and Z.").unit(Quantity::length).range(0, 1e5);
        fields.add("clearings", &Scatter::clearings, "Where nothing is put.");
        fields
            .add("ground", &Scatter::ground, "A height field to stand on. This object's Y is then added to its height.")
            .names("object");
        fields.add("least_scale", &Scatter::least_scale, "Of the smallest copy.").range(0.01, 100);
        fields.add("most_scale", &Scatter::most_scale, "Of the largest copy.").range(0.01, 100);
        fields.add("seed", &Scatter::seed, "Chooses another pattern.");
        fields.check([](const Scatter& scatter, Faults& faults) {
            if (scatter.prefabs.empty()) {
                faults.push_back({"prefabs", "must list at least one"});
            }
            if (scatter.least_scale > scatter.most_scale) {
                faults.push_back({"least_scale", "must not be above most_scale"});
            }
        });
    }
};

const HeightField* height_field_of(const Definition* object) {
    return object == nullptr ? nullptr : std::get_if<HeightField>(&object->get<Block>().shape);
}

float ground_height(const Definition& ground, Vec3 place) {
    const auto& transform = ground.get<Transform>();
    const Vec3 local = glm::conjugate(transform.rotation) * (place - transform.position) / transform.scale;
    return transform.apply({local.x, height_at(*height_field_of(&ground), {local.x, local.z}), local.z}).y;
}

Placement copy_of(const Definition& object, int number, const Definition& source, PrefabId prefab,
                  const Transform& transform) {
    const std::string suffix = "#" + std::to_string(number);
    Placement copy{object.name() + suffix, &source, prefab, transform};
    for (const std::string& former : object.former_names()) {
        copy.former_names.push_back(former + suffix);
    }
    return copy;
}

void add_row(const Content& content, const Definition& object, const Row& row, std::vector<Placement>& placements) {
    const PrefabId prefab{content.index_of(PrefabId::kind, object.parent()).value_or(no_index)};
    for (int i = 1; i < row.count; ++i) {
        Transform transform = object.get<Transform>();
        transform.position += row.step * static_cast<float>(i);
        placements.push_back(copy_of(object, i, object, prefab, transform));
    }
}

void add_scatter(const Content& content, const Definition& level, const Definition& object, const Scatter& scatter,
                 std::vector<Placement>& placements) {
    // Few sizes, so that copies share their collision shapes.
    constexpr int sizes = 8;
    const std::string& first_name = object.former_names().empty() ? object.name() : object.former_names().front();
    const Definition* ground = find_object(level, scatter.ground);
    for (int i = 1; i <= scatter.count; ++i) {
        Random random = Random{scatter.seed}.fork(first_name).fork(i);
        Vec3 place = object.get<Transform>().apply(
            {(random.unit() - 0.5F) * scatter.size.x, 0, (random.unit() - 0.5F) * scatter.size.y});
        if (std::ranges::any_of(scatter.clearings, [&](const Clearing& clearing) {
                const Vec2 outside = glm::abs(Vec2(place.x, place.z) - clearing.centre) - clearing.size / 2.0F;
                return outside.x < 0 && outside.y < 0;
            })) {
            continue;
        }
        place.y += ground != nullptr ? ground_height(*ground, place) : 0;
        const PrefabId prefab = scatter.prefabs[random.below(scatter.prefabs.size())];
        Transform transform = content[prefab].get<Transform>();
        transform.position += place;
        transform.rotation = facing(random.between(-pi, pi)) * transform.rotation;
        transform.scale *=
            glm::mix(scatter.least_scale, scatter.most_scale, static_cast<float>(random.below(sizes)) / (sizes - 1));
        transform.scale = glm::sign(transform.scale) * glm::clamp(glm::abs(transform.scale), 1e-4F, 1000.0F);
        placements.push_back(copy_of(object, i, content[prefab], prefab, transform));
    }
}

void place_copies(const Content& content, const Definition& level, std::uint64_t /*seed*/,
                  std::vector<Placement>& placements) {
    for (const Definition& object : level.nested("objects")) {
        if (const auto* row = object.find<Row>()) {
            add_row(content, object, *row, placements);
        } else if (const auto* scatter = object.find<Scatter>()) {
            add_scatter(content, level, object, *scatter, placements);
        }
    }
}

void check_copies(Preparation& preparation) {
    Census census(preparation);
    for (const Definition& object : preparation.definition().nested("objects")) {
        const auto* row = object.find<Row>();
        const auto* scatter = object.find<Scatter>();
        census.add(object, row != nullptr ? row->count : 1);
        for (const PrefabId prefab : object.get<Scatter>().prefabs) {
            const auto& strewn = object.get<Scatter>();
            census.add(preparation.content()[prefab], strewn.count / static_cast<double>(strewn.prefabs.size()),
                       strewn.most_scale);
        }
        if (scatter != nullptr && row != nullptr) {
            preparation.refuse("objects." + object.name(), "an object may have a row or a scatter, but not both");
        }
        if (scatter != nullptr && !scatter->ground.empty() &&
            height_field_of(find_object(preparation.definition(), scatter->ground)) == nullptr) {
            preparation.refuse("objects." + object.name() + ".scatter.ground",
                               "must name an object of the level whose block is a height field");
        }
    }
    census.report();
}

}  // namespace

void copies_feature(Registry& registry) {
    registry.part<Row>("prefab");
    registry.part<Scatter>("prefab");
    registry.prepare("level", check_copies);
    registry.layout(place_copies);
}

}  // namespace enfilade
