cmake_minimum_required(VERSION 3.21)
project(ExampleOpponent LANGUAGES C)

find_package(Tengen REQUIRED)
tengen_add_plugin(opponent-example opponent.c)
