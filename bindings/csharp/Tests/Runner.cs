using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Seedmap.Tests
{
    /// <summary>Runs each public method of the classes named ...Tests. Start it in the checkout.</summary>
    internal static class Runner
    {
        /// <summary>The command line's working folder.</summary>
        public static readonly string Scratch = Path.Combine(Path.GetTempPath(), "seedmap-" + Guid.NewGuid());

        private static string program = "";

        public static void Same<T>(T found, T expected)
        {
            if (!Equals(found, expected)) throw new InvalidOperationException($"found {found}, and not {expected}");
        }

        public static void SameItems<T>(IEnumerable<T> found, IEnumerable<T> expected) =>
            Same(string.Join(", ", found), string.Join(", ", expected));

        public static T Thrown<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T error)
            {
                return error;
            }
            throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
        }

        /// <summary>The lines that the command line prints for these words.</summary>
        public static string[] Printed(string words)
        {
            using Process process = Process.Start(new ProcessStartInfo(program, words + " --quiet")
            {
                RedirectStandardOutput = true,
                UseShellExecute = false,
                WorkingDirectory = Scratch,
            });
            string output = process.StandardOutput.ReadToEnd();
            process.WaitForExit();
            Same(process.ExitCode, 0);
            return output.Split('\n', StringSplitOptions.RemoveEmptyEntries);
        }

        private static int Main(string[] arguments)
        {
            program = Path.GetFullPath(arguments[0]);
            Directory.CreateDirectory(Scratch);
            int failures = typeof(Runner).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .Count(test => !Passes(test));
            Directory.Delete(Scratch, recursive: true);
            return failures == 0 ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                Console.WriteLine($"ok: {test.Name}");
                return true;
            }
            catch (TargetInvocationException error)
            {
                Console.WriteLine($"FAILED: {test.Name}: {error.InnerException}");
                return false;
            }
        }
    }
}
