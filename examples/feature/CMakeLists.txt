cmake_minimum_required(VERSION 3.25)
project(batteries LANGUAGES CXX)

find_package(enfilade 1.0 REQUIRED)
enfilade_add_program(batteries batteries.cpp)
