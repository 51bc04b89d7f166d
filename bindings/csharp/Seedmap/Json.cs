using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;
using System.Xml.Linq;

namespace Seedmap
{
    /// <summary>A JSON value. The one reader that .NET Standard has gives it as XML.</summary>
    internal readonly struct Json
    {
        private static readonly char[] MarksOfDecimals = { '.', 'e' };
        private readonly XElement element;

        private Json(XElement element) => this.element = element;

        public static Json Parse(string text)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text);
            using var reader = JsonReaderWriterFactory.CreateJsonReader(bytes, XmlDictionaryReaderQuotas.Max);
            return new Json(XElement.Load(reader, LoadOptions.PreserveWhitespace));
        }

        public static string Quoted(string text)
        {
            using var bytes = new MemoryStream();
            new DataContractJsonSerializer(typeof(string)).WriteObject(bytes, text);
            return Encoding.UTF8.GetString(bytes.ToArray());
        }

        public Json this[string key] => new Json(element.Element(key));

        /// <summary>Those of a list or of an object.</summary>
        public IEnumerable<Json> Items => element.Elements().Select(item => new Json(item));

        /// <summary>What its object calls it. A key that is no name in XML comes as an attribute.</summary>
        public string Key => element.Attribute("item")?.Value ?? element.Name.LocalName;

        public bool IsNull => element.Attribute("type").Value == "null";
        public string Text => element.Value;
        public string[] Texts => Items.Select(item => item.Text).ToArray();
        public bool Flag => (bool)element;
        public int Int => (int)element;
        public long Long => (long)element;
        /// <summary>A string, a bool, a long, or for a number with a point or an exponent a double.</summary>
        public object Plain => element.Attribute("type").Value switch
        {
            "string" => Text,
            "boolean" => Flag,
            _ when Text.IndexOfAny(MarksOfDecimals) >= 0 => (double)element,
            _ => Long,
        };

        public (int, int) Pair => (Items.First().Int, Items.Last().Int);
    }
}
