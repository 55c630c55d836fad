cmake_minimum_required(VERSION 3.25)
project(host LANGUAGES CXX)

set(ENFILADE_URL "file://${CMAKE_CURRENT_SOURCE_DIR}/../.." CACHE STRING "A git URL of Enfilade")
include(FetchContent)
FetchContent_Declare(enfilade GIT_REPOSITORY "${ENFILADE_URL}" GIT_TAG HEAD) # in your own project, name a commit
FetchContent_MakeAvailable(enfilade)

add_executable(shot shot.cpp)
target_link_libraries(shot PRIVATE enfilade::ballistics enfilade::limbs)

add_executable(turret turret.cpp)
target_link_libraries(turret PRIVATE enfilade::ballistics enfilade::limbs enfilade::turrets)
