cmake_minimum_required(VERSION 3.25)
project(DialogueWorkbench VERSION 0.1.0 LANGUAGES CXX)

option(DWB_WERROR "Treat compiler warnings as errors" OFF)
option(DWB_UNITY "Compile each folder of sources as one file" ON)
option(DWB_SANITIZED "The flags turn sanitizers on, so the tests' slow scenarios are made smaller" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core DBus Network Sql Svg Widgets PrintSupport LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Qt6Keychain REQUIRED)
find_package(tl-expected REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Boost REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(CURL 7.85 REQUIRED)
find_package(LibArchive REQUIRED)
find_package(SQLite3 REQUIRED) # It must be the one that Qt's driver uses, as it is in Debian.
find_package(yaml-cpp REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(MD4C_LIBRARY md4c REQUIRED)
find_library(NETTLE_LIBRARY nettle REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
include(cmake/Arrow.cmake)

# Designated initializers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${DWB_WERROR}>:-Werror>)
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400)

set(DWB_HELPER_FOLDER lib/dialogue-workbench)

include(cmake/Layers.cmake)
include(cmake/Look.cmake)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(src)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
